const TAGS = 'apples bread cheese dates eggs figs'.split(' ');

const field = (field, type, meta = {}, schema = {}) => ({ field, type, meta, schema });
const alias = (field, special) => ({ field, type: 'alias', meta: { special: [special] } });
const ID = field('id', 'integer', { hidden: true }, { is_primary_key: true, has_auto_increment: true });
const SORT = field('sort', 'integer', { hidden: true });
const NAME = field('name', 'string', { required: true });

const COLLECTIONS = {
  authors: { fields: [ID, NAME, field('email', 'string')] },
  tags: { fields: [ID, NAME] },
  languages: {
    fields: [
      field('code', 'string', {}, { is_primary_key: true }),
      field('name', 'string'),
      field('direction', 'string', {}, { default_value: 'ltr' }),
    ],
  },
  articles: {
    meta: {
      sort_field: 'sort',
      archive_field: 'status',
      archive_value: 'archived',
      unarchive_value: 'draft',
    },
    fields: [
      ID,
      field('status', 'string', {}, { default_value: 'draft', is_nullable: false }),
      SORT,
      field('date_updated', 'timestamp', { special: ['date-updated'], readonly: true }),
      field('title', 'string', { required: true }),
      field('body', 'text'),
      field('price', 'decimal', {}, { numeric_precision: 10, numeric_scale: 2 }),
      field('extra', 'json', { special: ['cast-json'] }),
      field('author', 'integer', { special: ['m2o'] }),
      alias('tags', 'm2m'),
      alias('translations', 'translations'),
      alias('comments', 'o2m'),
    ],
  },
  articles_tags: {
    meta: { hidden: true },
    fields: [ID, field('articles_id', 'integer'), field('tags_id', 'integer'), SORT],
  },
  articles_translations: {
    meta: { hidden: true },
    fields: [
      ID,
      field('articles_id', 'integer'),
      field('languages_code', 'string'),
      field('headline', 'string'),
      field('summary', 'text'),
    ],
  },
  comments: { fields: [ID, field('text', 'text'), field('article', 'integer', { special: ['m2o'] })] },
  site: { meta: { singleton: true }, fields: [ID, field('name', 'string'), field('tagline', 'string')] },
};

const RELATIONS = [
  ['articles', 'author', 'authors'],
  ['comments', 'article', 'articles', { one_field: 'comments' }],
  [
    'articles_tags',
    'articles_id',
    'articles',
    { one_field: 'tags', junction_field: 'tags_id', sort_field: 'sort' },
  ],
  ['articles_tags', 'tags_id', 'tags', { junction_field: 'articles_id' }],
  [
    'articles_translations',
    'articles_id',
    'articles',
    { one_field: 'translations', junction_field: 'languages_code' },
  ],
  ['articles_translations', 'languages_code', 'languages', { junction_field: 'articles_id' }],
];

const tagged = (articles_id, ...tags) =>
  tags.map((tags_id, index) => ({ articles_id, tags_id, sort: index + 1 }));
const translation = (articles_id, languages_code, headline, summary) => ({
  articles_id,
  languages_code,
  headline,
  summary,
});

const ITEMS = {
  authors: ['Ada', 'Ben', 'Cleo'].map((name) => ({ name, email: `${name.toLowerCase()}@example.com` })),
  tags: TAGS.map((name) => ({ name })),
  languages: [
    { code: 'en-US', name: 'English' },
    { code: 'de-DE', name: 'German' },
  ],
  articles: [
    {
      title: 'Baking bread',
      status: 'published',
      sort: 2,
      body: 'Flour, water and time.',
      price: '12.50',
      extra: { oven: 230, steps: ['mix', 'bake'] },
      author: 1,
    },
    { title: 'Pantry list', status: 'draft', sort: 4, price: '0.99', author: 1 },
    { title: 'Market news', status: 'published', sort: 1, body: 'The market opens at eight.', author: 2 },
    { title: 'Plain note', status: 'archived', sort: 3 },
  ],
  articles_tags: [...tagged(1, 5, 2, 4), ...tagged(2, 2), ...tagged(3, 3, 1)],
  articles_translations: [
    translation(1, 'en-US', 'Bake your own bread', 'A loaf in a day.'),
    translation(1, 'de-DE', 'Brot selbst backen', 'Ein Laib an einem Tag.'),
    translation(3, 'en-US', 'News from the market', 'Opening hours.'),
  ],
  comments: [
    { text: 'Lovely crust.', article: 1 },
    { text: 'Mine came out flat.', article: 1 },
    // More than the 100 that Directus gives unless asked.
    ...Array.from({ length: 105 }, (_, index) => ({ text: `Comment ${index + 1}`, article: 3 })),
  ],
};

/** Makes the collections as the admin app does, through the REST API, and fills them. */
export async function seed(origin, headers) {
  async function send(method, path, body) {
    const response = await fetch(origin + path, {
      method,
      headers: { ...headers, 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`Directus refused ${method} ${path}: ${text}`);
  }

  const collections = Object.entries(COLLECTIONS).map(([collection, { meta = {}, fields }]) => ({
    collection,
    meta,
    fields,
    schema: {},
  }));
  await send('POST', '/collections', collections);
  for (const [collection, field, related_collection, meta] of RELATIONS) {
    await send('POST', '/relations', {
      collection,
      field,
      related_collection,
      meta: { one_deselect_action: 'nullify', ...meta },
      schema: { on_delete: 'SET NULL' },
    });
  }
  for (const [collection, items] of Object.entries(ITEMS)) await send('POST', `/items/${collection}`, items);
  await send('PATCH', '/items/site', { name: 'The Larder', tagline: 'Notes on food' });
}
