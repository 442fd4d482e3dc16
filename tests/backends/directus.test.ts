import { expect, it } from 'vitest';
import { inOneBrowser } from '../support/browser/inEachBrowser';
import { startDirectus } from '../support/directus';
import { connectMcp } from '../support/mcpClient';
import { referenceWith } from '../support/schemas/api';
import { addressIn } from '../support/session';
import { editsNestedContent, startWatching } from './suites/nestedContent';
import { viewOf, writesOnlyWhatWasMeant } from './suites/onlyWhatWasMeant';
import { seededBackend } from './suites/seededBackend';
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

writesOnlyWhatWasMeant(backend);

it('links a tag by a join row of its own, and unlinks by deleting that', async () => {
  const { session, differences } = await startWatching(backend);
  const article = addressIn('articles', '1');
  await session.link(article, 'tags', referenceWith('3'));
  expect(await differences()).toMatchObject([{ record: 'articles/1', after: ['5', '2', '4', '3'] }]);
  await session.unlink(article, 'tags', referenceWith('2'));
  expect(await differences()).toMatchObject([{ record: 'articles/1', after: ['5', '4', '3'] }]);
});

it('refuses to import a key that names no author, which would create one', async () => {
  const { session, differences } = await startWatching(backend);
  const { refused, tasks } = await session.import('articles', 'id,author\n1,999');
  expect([refused.length, tasks.length]).toEqual([1, 0]);
  expect(await differences()).toEqual([]);
});

inOneBrowser('Directus', (extension) =>
  editsNestedContent(extension, backend, {
    ...addressIn('articles', '1'),
    id: 'articles/1',
    edit: (screen) => screen.fill('Extra', '{"oven": 4321, "steps": ["mix", "bake"]}', 'aside'),
  }),
);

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
