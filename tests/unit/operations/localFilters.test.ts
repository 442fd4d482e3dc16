import { afterEach, expect, test, vi } from 'vitest';
import { readView } from '@/lib/features/pins/readView';
import { filtersFromJson } from '@/lib/features/table/filterJson';
import { previewBulk } from '@/lib/features/transfer/bulk/bulkTasks';
import { sessionOf } from '@/tests/support/session';

const SDL = `scalar DateTime
  type Line { id: ID! } type Sale { id: ID! name: String amount: Int at: DateTime lines: [Line] }
  type Query { sales: [Sale] lines: [Line] } type Mutation { deleteSale(id: ID!): Sale }`;
const sales = [
  { id: '1', name: 'a', amount: 1, at: '2031-05-29T23:00:00Z' },
  { id: '2', name: 'b', amount: 9, at: '2031-05-30T01:00:00Z' },
  { id: '3', name: 'c', amount: 1, at: '2031-05-28T01:00:00Z' },
];
const TODAY_OR_LARGE = [
  {
    anyOf: [
      ['at', 'within', 'today'],
      ['amount', 'atLeast', 5],
    ],
  },
];

async function salesWithNoFilters() {
  const site = (await sessionOf(SDL, { sales })).site('sales');
  return {
    async pinned(json) {
      const source = { kind: 'view', collectionId: 'sales', parameters: { filter: JSON.stringify(json) } };
      const { items } = await readView(site, source, {
        kind: 'list',
        label: 'name',
        detail: null,
      });
      return items.map(({ label }) => label);
    },
    async toDelete(json) {
      const view = { columns: ['name'], filters: filtersFromJson(json) };
      return (await previewBulk(site, { view }, { kind: 'delete' })).tasks.map(({ label }) => label);
    },
  };
}

afterEach(() => vi.useRealTimers());

test('a pin and a job apply a group that the server cannot, and its period moves on', async () => {
  const { pinned, toDelete } = await salesWithNoFilters();
  vi.setSystemTime('2031-05-29T12:00:00Z');
  expect(await pinned(TODAY_OR_LARGE)).toEqual(['a', 'b']);
  expect(await toDelete(TODAY_OR_LARGE)).toEqual(['a', 'b']);
  vi.setSystemTime('2031-05-30T12:00:00Z');
  expect(await pinned(TODAY_OR_LARGE)).toEqual(['b']);
});

test('they refuse a filter that nothing can apply, rather than take every row', async () => {
  const { pinned, toDelete } = await salesWithNoFilters();
  await expect(pinned([['lines', 'none']])).rejects.toThrow('lines');
  await expect(toDelete([['lines', 'none']])).rejects.toThrow('cannot filter sales by Lines');
});
