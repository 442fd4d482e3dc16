import { expect, it } from 'vitest';
import { entriesOfHost, generalEntries } from '@/components/palette/entries';
import { ranked } from '@/components/palette/rank';
import { DEFAULT_SETTINGS } from '@/lib/features/settings/settings';

const model = { collections: [{ id: 'reviews', name: 'Reviews' }] };
const views = [{ id: 'v', name: 'Unpaid', collectionId: 'orders', parameters: {} }];
const entries = [
  ...entriesOfHost('h', { model, views, operations: [] }),
  ...generalEntries([], DEFAULT_SETTINGS),
];

it.each([
  ['backup', ['Back up or restore']],
  ['view', ['Unpaid']],
  ['review', ['Reviews', 'Review changes']],
  ['collection rev', ['Reviews']],
])('“%s” finds %j', (search, names) =>
  expect(ranked(entries, search, []).map(({ name }) => name)).toEqual(names),
);
