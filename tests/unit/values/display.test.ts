import { expect, it } from 'vitest';
import { isAmount } from '@/lib/features/figures/isAmount';
import { withDayIn } from '@/lib/features/settings/dates';
import { describeKey } from '@/lib/values/reference';

it('names a composite key by its parts', () => {
  expect(describeKey({ key: { orderId: 17, productId: 'ab' } })).toBe('order id 17, product id ab');
  expect(describeKey({ key: { id: { $num: '9007199254740993' } } })).toBe('9007199254740993');
});

it.each([
  ['month first', '2026-03-14T09:30:00+02:00', 'Mar 14, 2026 09:30'],
  ['day first', '2026-03-14', '14 Mar 2026'],
  ['as sent', '2026-03-14T09:30:00Z', '2026-03-14T09:30:00Z'],
  ['day first', '2026-03-14 was good', '2026-03-14 was good'],
  ['day first', '2026-19-39', '2026-19-39'],
])('in the style %s, a pin shows %s as %s', (style, text, shown) =>
  expect(withDayIn(style, text)).toBe(shown),
);

it('sums amounts, and no number that names or places something', () => {
  const names = ['id', 'serialNumber', 'invoice_no', 'rankInList', 'price', 'numberOfItems'];
  const collection = { key: ['id'], positionField: 'rankInList' };
  expect(names.filter((name) => isAmount(collection, { name, type: { kind: 'int' } }))).toEqual([
    'price',
    'numberOfItems',
  ]);
});
