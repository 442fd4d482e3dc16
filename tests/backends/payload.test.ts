import { describe, expect, it } from 'vitest';
import { publishRecord } from '@/lib/features/editing/publishRecord';
import { isWrittenAsMeant } from '@/lib/features/editing/writer';
import { loadState } from '@/lib/operations/publicationState';
import { inOneBrowser } from '../support/browser/inEachBrowser';
import { startPayload } from '../support/payload';
import { addressIn, connectSession } from '../support/session';
import { openCollection, openRecord, save } from './suites/catalogue';
import { everydayWork } from './suites/everydayWork';
import { linksTags } from './suites/linking';
import { writesOnlyWhatWasMeant } from './suites/onlyWhatWasMeant';
import { backendOnPostgres } from './suites/onPostgres';
import { showsRefusals } from './suites/refusing';
import { SOME_LINKS, watchedCatalogue } from './suites/watchedCatalogue';

const backend = backendOnPostgres(startPayload, 'select parent_id as book, tags_id as tag from books_rels');

const live = () => backend.sql('select title, _status as status from articles');
const newest = () =>
  backend.sql('select version_title as title, version__status as status from _articles_v where latest');

/** Leaves one article, with a version for each of `versions`. */
async function writeArticle(...versions: { title: string; status: string }[]): Promise<void> {
  await backend.sql('truncate articles restart identity cascade');
  for (const [index, { title, status }] of versions.entries()) {
    const write = index === 0 ? 'createArticle(' : 'updateArticle(id: 1,';
    const query = `mutation { ${write} draft: ${status === 'draft'}, data: { title: "${title}", _status: ${status} }) { id } }`;
    const headers = { 'content-type': 'application/json' };
    const answer = await fetch(backend.endpoint, {
      method: 'POST',
      headers,
      body: JSON.stringify({ query }),
    });
    expect(await answer.json()).not.toHaveProperty('errors');
  }
}

inOneBrowser('Payload', (extension) => {
  everydayWork(extension, backend);
  linksTags(extension, backend);
  showsRefusals(extension, backend, 'less than the min allowed');

  describe('saving a draft does not publish it', () => {
    async function retitle(from: string, to: string): Promise<void> {
      const screen = await openCollection(extension, backend, 'Articles');
      await openRecord(screen, from);
      await screen.fill('Title', to, 'aside');
      await save(screen);
      expect(await newest()).toEqual([{ title: to, status: 'draft' }]);
    }

    it('when it was never published', async () => {
      await writeArticle({ title: 'Rough', status: 'draft' });
      await retitle('Rough', 'Less rough');
      expect(await live()).toMatchObject([{ status: 'draft' }]);
    });

    it('when an earlier version is published', async () => {
      const published = { title: 'Public', status: 'published' };
      await writeArticle(published, { title: 'Rough', status: 'draft' });
      await retitle('Rough', 'Less rough');
      expect(await live()).toEqual([published]);
    });
  });
});

it('tells an article’s state, publishes its draft, and unpublishes it', async () => {
  await backend.reset();
  await writeArticle({ title: 'Public', status: 'published' }, { title: 'Rough', status: 'draft' });
  const { writer, read } = await connectSession(backend);
  const address = addressIn('Articles', 1);
  const seen = async () => ({ address, row: await read(address) });
  expect(await loadState(writer, await seen())).toBe('changed');

  expect(isWrittenAsMeant(await publishRecord(writer, await seen(), 'publish'))).toBe(true);
  expect(await live()).toEqual([{ title: 'Rough', status: 'published' }]);
  expect(isWrittenAsMeant(await publishRecord(writer, await seen(), 'unpublish'))).toBe(true);
  expect(await live()).toEqual([{ title: 'Rough', status: 'draft' }]);
});

writesOnlyWhatWasMeant(
  watchedCatalogue(backend, {
    tables: { Books: 'books', Authors: 'authors', Tags: 'tags' },
    linkSql: `insert into books_rels (parent_id, tags_id, "order", path) select *, 'tags' from (${SOME_LINKS}) links`,
    volatile: /^(created|updated)_at$/,
    parts: { books_rels: { of: 'books', by: 'parent_id', value: 'tags_id', order: 'order' } },
  }),
  { except: ['reorder'] },
);
