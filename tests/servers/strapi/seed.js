const { writeFile } = require('node:fs/promises');
const { join } = require('node:path');
const { PICTURES } = require('../pictures.cjs');

const TAGS = 'apples bread cheese dates eggs figs garlic honey ice jam kale lemons mint nuts'.split(' ');

/** As long as the ids that Strapi makes up, but the same on every run: `tag000000000000000000001`. */
const idOf = (kind, number) => kind + String(number).padStart(24 - kind.length, '0');
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1));
const tags = (...numbers) => numbers.map((number) => idOf('tag', number));
const links = (count, word = 'Link') =>
  times(count, (n) => ({ label: `${word} ${n}`, url: `https://example.com/${n}` }));

const ARTICLES = [
  {
    status: 'published',
    en: {
      title: 'Baking bread',
      slug: 'baking-bread',
      body: '# Bread\n\nFlour, water and **time**.',
      price: 12.5,
      views: 120,
      writtenOn: '2024-03-01',
      kind: 'guide',
      extra: { oven: 230, steps: ['mix', 'bake'] },
      links: links(12),
      seo: {
        metaTitle: 'Bread',
        metaDescription: 'How to bake bread',
        keywords: times(12, (n) => ({ word: `keyword ${n}` })),
      },
      blocks: [
        { __component: 'blocks.quote', text: 'Let it rest.', by: 'A baker' },
        { __component: 'blocks.text', body: 'Knead for *ten* minutes.' },
        {
          __component: 'blocks.checklist',
          heading: 'Steps',
          items: times(12, (n) => ({ label: `Step ${n}`, done: n < 3 })),
        },
      ],
      tags: tags(5, 2, 9),
      author: idOf('author', 1),
    },
    de: {
      title: 'Brot backen',
      slug: 'brot-backen',
      body: 'Mehl, Wasser und **Zeit**.',
      price: 11.5,
      views: 40,
      kind: 'guide',
      links: links(2, 'Verweis'),
      tags: tags(2, 5),
      author: idOf('author', 1),
    },
  },
  {
    status: 'draft',
    en: {
      title: 'Pantry list',
      slug: 'pantry-list',
      price: 0.99,
      views: 0,
      writtenOn: '2024-04-15',
      kind: 'review',
      links: links(30),
      tags: tags(12, 3, 7, 1, 10, 5, 8, 2, 11, 4, 9, 6),
      author: idOf('author', 1),
    },
  },
  {
    status: 'published',
    en: {
      title: 'Market news',
      slug: 'market-news',
      body: 'The market opens at eight.',
      views: 75,
      writtenOn: '2024-05-20',
      kind: 'news',
      links: links(1),
      tags: tags(3, 1),
      author: idOf('author', 2),
    },
    newerDraft: { title: 'Market news, revised', body: 'The market opens at nine.' },
  },
  {
    status: 'draft',
    en: {
      title: 'Winter soups',
      slug: 'winter-soups',
      kind: 'guide',
      tags: tags(11, 7),
      author: idOf('author', 2),
    },
    de: {
      title: 'Wintersuppen',
      slug: 'wintersuppen',
      kind: 'guide',
      tags: tags(7),
      author: idOf('author', 2),
    },
  },
  { status: 'published', en: { title: 'Plain note', slug: 'plain-note' } },
  { status: 'published', de: { title: 'Nur auf Deutsch', slug: 'nur-auf-deutsch', kind: 'news' } },
];

/** Adds a file to the media library, and gives its row's id. */
async function upload(strapi, name, mimetype, content) {
  const filepath = join(strapi.dirs.static.public, name);
  await writeFile(filepath, content);
  const files = { filepath, originalFilename: name, mimetype, size: content.length };
  const [{ id }] = await strapi.service('plugin::upload.upload').upload({ data: {}, files });
  return id;
}

exports.seed = async (strapi) => {
  const documents = (name) => strapi.documents(`api::${name}.${name}`);
  const create = (name, number, data, options) =>
    documents(name).create({ ...options, data: { documentId: idOf(name, number), ...data } });

  await strapi.service('plugin::i18n.locales').create({ code: 'de', name: 'German (de)' });
  await create('site', 1, { name: 'The Larder', tagline: 'Notes on food' });
  for (const [index, name] of TAGS.entries()) await create('tag', index + 1, { name });
  for (const [index, name] of ['Ada', 'Ben', 'Cleo'].entries()) {
    await create('author', index + 1, { name, email: `${name.toLowerCase()}@example.com` });
  }

  for (const [index, { status, newerDraft, ...locales }] of ARTICLES.entries()) {
    const documentId = idOf('article', index + 1);
    const [[locale, data], ...others] = Object.entries(locales);
    await create('article', index + 1, data, { locale, status });
    for (const [locale, data] of others)
      await documents('article').update({ documentId, locale, status, data });
    if (newerDraft) await documents('article').update({ documentId, data: newerDraft });
  }

  const pictures = [];
  for (const [name, content] of Object.entries(PICTURES))
    pictures.push(await upload(strapi, name, 'image/png', content));
  await upload(strapi, 'shopping.txt', 'text/plain', 'Tomatoes, limes and plums');
  await create('recipe', 1, { title: 'Tomato soup', cover: pictures[0], photos: pictures.slice(0, 2) });
  await create('recipe', 2, { title: 'Plum jam' });

  const role = await strapi.db
    .query('plugin::users-permissions.role')
    .findOne({ where: { type: 'authenticated' } });
  for (const [index, username] of ['dora', 'emil'].entries()) {
    await strapi.service('plugin::users-permissions.user').add({
      documentId: idOf('user', index + 1),
      username,
      email: `${username}@example.com`,
      password: 'throw-away-password',
      provider: 'local',
      confirmed: true,
      role: role.id,
    });
  }
};
