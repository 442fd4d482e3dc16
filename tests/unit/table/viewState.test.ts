import { expect, it } from 'vitest';
import { parametersOf, viewStateFrom } from '@/lib/features/table/viewState';

it('reads back a whole view from its URL', () => {
  const key = { id: { $num: '9007199254740993' } };
  const view = {
    search: '100% & more',
    filters: [
      {
        field: 'at',
        operator: 'within',
        value: 'last7Days',
        zone: 'Asia/Tokyo',
        like: '2000-01-01 00:00:00',
      },
      {
        anyOf: [
          { field: 'tags', operator: 'none' },
          { field: 'tags', operator: 'some', where: { field: 'rank', operator: 'between', value: [1, 2] } },
        ],
      },
      { field: 'price', operator: 'atLeast', value: { $num: '1.50' } },
      { field: 'note', operator: 'isNull' },
      { field: 'name', operator: 'equals', value: '' },
    ],
    sort: [
      { field: 'price', direction: 'descending' },
      { field: 'name', direction: 'ascending' },
    ],
    columns: ['name', 'price'],
    arguments: { repo: 'a/b' },
    parent: { collection: 'shops', relation: 'products', key, variant: { locale: 'de' } },
    record: { key, variant: { locale: 'fr' } },
  };
  expect(viewStateFrom(new URLSearchParams(String(new URLSearchParams(parametersOf(view)))))).toEqual(view);
});

it('leaves a plain view out of the URL', () => {
  expect(parametersOf(viewStateFrom(new URLSearchParams()))).toEqual({});
});

it.each(['filter=[["price","near",1]]', 'filter=[["price"', 'parent={"key":{}}'])(
  'refuses the damaged %s rather than show more rows',
  (query) => {
    expect(() => viewStateFrom(new URLSearchParams(query))).toThrow(/This link is damaged/);
  },
);
