import { expect, it } from 'vitest';
import { splitView } from '@/lib/operations/listSource';
import { loadCount } from '@/lib/operations/loadCount';
import { startWatching } from './nestedContent';

/** What only Directus's own answers can show of how its schema is read. */
export function infersDirectus(backend): void {
  it('sorts on the server beside a column named sort', async () => {
    const { session } = await startWatching(backend);
    await backend.sql('update articles set sort = 100 - id');
    const view = { sort: [{ field: 'sort', direction: 'ascending' as const }] };
    expect(splitView(session.writer.model, session.collection('articles'), view).local.sort).toEqual([]);
    const stored = await backend.sql('select id::text from articles order by sort');
    const rows = await session.rows('articles', view);
    expect(rows.map(({ row }) => row.id)).toEqual(stored.map(({ id }) => id));
  });

  it('counts all rows, and those that a filter matches', async () => {
    const { session } = await startWatching(backend);
    const { execute, model } = session.writer;
    const countOf = (id: string, view = {}) => loadCount(execute, model, session.collection(id), view);
    const stored = async (from: string) => (await backend.sql(`select 1 from ${from}`)).length;
    expect(await countOf('articles')).toBe(await stored('articles'));
    expect(await countOf('languages')).toBe(await stored('languages'));
    const filters = [{ field: 'id', operator: 'equals', value: '1' }];
    expect(await countOf('articles', { filters })).toBe(1);
  });

  it('edits a singleton, and undoes that', async () => {
    const { session, differences } = await startWatching(backend);
    await session.edit({ collection: 'site', key: {}, variant: {} }, { tagline: 'Fresh' });
    expect(await differences()).toMatchObject([{ field: 'tagline', after: 'Fresh' }]);
    await session.undo();
    expect(await differences()).toEqual([]);
  });
}
