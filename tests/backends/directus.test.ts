import { expect, it } from 'vitest';
import { readFigures } from '@/lib/features/figures/readFigures';
import { routes } from '@/lib/features/navigation/routes';
import { inOneBrowser } from '../support/browser/inEachBrowser';
import { DIALOG } from '../support/browser/writing';
import { startDirectus } from '../support/directus';
import { connectMcp } from '../support/mcpClient';
import { referenceWith } from '../support/schemas/api';
import { addressIn } from '../support/session';
import { infersDirectus } from './suites/directusInference';
import { filtersOnDirectus } from './suites/filtering';
import { editsNestedContent, openWatched, startWatching } from './suites/nestedContent';
import { viewOf, writesOnlyWhatWasMeant } from './suites/onlyWhatWasMeant';
import { seededBackend } from './suites/seededBackend';
import { signsInToDirectus } from './suites/signingIn';
import { foldTables } from './suites/store';

const fold = (dump) =>
  foldTables(dump, {
    volatile: /^(directus_activity|directus_revisions|date_updated)$/,
    parts: { articles_tags: { of: 'articles', by: 'articles_id', value: 'tags_id', order: 'sort' } },
  });

const backend = seededBackend(startDirectus, fold, {
  views: ['articles', 'articles', 'authors', 'tags', 'comments', 'articles_translations'].map((name) =>
    viewOf(name),
  ),
  notCopied: /^(id|articles_tags)$/,
  dependents: { articles: /^(articles_tags|articles_translations|comments)$/ },
});

writesOnlyWhatWasMeant(backend, { also: ['publish', 'translate', 'createWithChildren'] });

it('links a tag by a join row of its own, and unlinks by deleting that', async () => {
  const { session, differences } = await startWatching(backend);
  const article = addressIn('articles', '1');
  await session.link(article, 'tags', referenceWith('3'));
  expect(await differences()).toMatchObject([{ record: 'articles/1', after: ['5', '2', '4', '3'] }]);
  await session.unlink(article, 'tags', referenceWith('2'));
  expect(await differences()).toMatchObject([{ record: 'articles/1', after: ['5', '4', '3'] }]);
});

it.each([
  ['sort', 'aggregates'],
  ['price', 'rows'],
])('adds up %s exactly, from %s', async (sumOf, from) => {
  const { session } = await startWatching(backend);
  const view = { columns: [], filters: [{ field: 'title', operator: 'isNotNull' }] };
  const groups = await backend.sql(
    `select count(*)::int, count(${sumOf})::int as filled, sum(${sumOf})::text from articles where title is not null`,
  );
  const figures = await readFigures(session.site('articles'), view, { sumOf });
  expect(figures).toMatchObject({ from, groups, partial: null });
});

it('refuses to import a key that names no author, which would create one', async () => {
  const { session, differences } = await startWatching(backend);
  const { refused, tasks } = await session.import('articles', 'id,author\n1,999');
  expect([refused.length, tasks.length]).toEqual([1, 0]);
  expect(await differences()).toEqual([]);
});

it('gives an imported article its author, which the create does not take', async () => {
  const { session, differences } = await startWatching(backend);
  await session.import('articles', 'title,author\nJam,2');
  expect(await differences()).toMatchObject([{ before: undefined, after: { title: 'Jam', author: '2' } }]);
});

it('shows the headlines of one language as a column', async () => {
  const { session, before } = await startWatching(backend);
  const rows = await session.rows('articles', { columns: ['id', 'headline (de-DE)'] });
  const german = Object.values(before).filter(({ languages_code }) => languages_code === 'de-DE');
  expect(german).not.toEqual([]);
  expect(rows.map(({ row }) => row['headline (de-DE)'])).toEqual(
    rows.map(({ row }) => german.find(({ articles_id }) => articles_id === row.id)?.headline ?? null),
  );
});

inOneBrowser('Directus', (extension) => {
  editsNestedContent(extension, backend, {
    ...addressIn('articles', '1'),
    id: 'articles/1',
    edit: (screen) => screen.fill('Extra', '{"oven": 4321, "steps": ["mix", "bake"]}', 'aside'),
  });

  it('creates an article with its author, tags and translations as one change, and undoes that', async () => {
    const { host, screen, differences } = await openWatched(extension, backend, 'articles', {
      record: 'new',
    });
    await screen.fill('Title', 'Jam', 'aside');
    await screen.choose('Author', /^Ben/, { search: 'Ben' });
    for (const tag of ['figs', 'apples']) await screen.choose('Tags', new RegExp(`^${tag}`), { search: tag });
    await screen.fill('Headline', 'Making jam');
    await screen.click('Add a language', 'aside');
    await screen.click('German', '[role="menu"]');
    await screen.fill('Headline', 'Marmelade kochen');
    await screen.click('Save new article');
    await screen.sees('Created the article');

    const made = (await differences()).toSorted((a, b) => (a.record < b.record ? -1 : 1));
    const id = made[0].after.id;
    expect(made.map(({ before, after }) => [before, after])).toMatchObject([
      [undefined, { title: 'Jam', author: '2', articles_tags: ['6', '1'] }],
      [undefined, { articles_id: id, languages_code: 'en-US', headline: 'Making jam' }],
      [undefined, { articles_id: id, languages_code: 'de-DE', headline: 'Marmelade kochen' }],
    ]);
    expect(await extension.call('changes.list', { hostId: host.id })).toHaveLength(1);

    await screen.go(routes.changes(host.id));
    await screen.click('Undo');
    await screen.sees('the 4 records made with it', DIALOG);
    await screen.click('Delete', DIALOG);
    await screen.sees('Undone');
    expect(await differences()).toEqual([]);
    expect(screen.errors).toEqual([]);
  });
});

it('is created in, linked, deleted from and restored through MCP', async () => {
  const { differences } = await startWatching(backend);
  const { call, change } = await connectMcp([
    backend.endpoint,
    '--write',
    '--header',
    `authorization: ${backend.headers.authorization}`,
  ]);
  const filters = [{ field: 'author', operator: 'equals', value: 1 }];
  expect((await call('list_records', { collection: 'articles', filters })).rows).toHaveLength(2);

  const created = await change({ action: 'create', collection: 'tags', values: { name: 'Fresh' } });
  const linked = await change({
    action: 'link',
    collection: 'articles',
    key: 2,
    relation: 'tags',
    other: created.key,
  });
  expect(await differences()).toMatchObject([
    { record: 'articles/2', after: ['2', '7'] },
    { record: 'tags/7' },
  ]);
  const deleted = await change({ action: 'delete', collection: 'comments', key: 1 });

  for (const { change: id } of [deleted, linked, created])
    await call('undo_change', { change: id, accept: true });
  expect(await differences()).toEqual([]);
});

infersDirectus(backend);
filtersOnDirectus(backend);

signsInToDirectus(backend);
