import { describe, expect, test } from 'vitest';
import { localOperators } from '@/lib/operations/filters/localOperators';
import { splitView } from '@/lib/operations/listSource';
import { listOperation } from '@/lib/operations/loadPage';
import { refineRows } from '@/lib/operations/localRows';
import type { Filter, View } from '@/lib/operations/view';
import { apiOf, flawsOf, referenceWith } from '@/tests/support/schemas/api';

const { model, schema, collection } = apiOf(`
  scalar Decimal scalar DateTime scalar Long
  type Shop { id: ID! name: String }
  type Sale { id: Long! title: String note: String price: Decimal at: DateTime shop: Shop apiKey: String }
  input Text { _eq: String _ilike: String _in: [String!] }
  enum Mode { default insensitive }
  input TextNullableFilter { equals: String contains: String mode: Mode not: TextNullableFilter }
  input Range { _gte: Decimal _lte: Decimal }
  input Ids { _eq: ID }
  input ShopFilter { id: Ids }
  input SaleFilter { _and: [SaleFilter!] title: Text note: TextNullableFilter price: Range shop: ShopFilter }
  type Query { sales(where: SaleFilter): [Sale] shops: [Shop] }`);
const sales = collection('sales');

function whereOf(view: View) {
  const operation = listOperation(model, sales, view);
  expect(flawsOf(schema, operation)).toEqual([]);
  return operation.variables.where;
}

describe('on the server', () => {
  test.each<[Filter, object]>([
    [{ field: 'title', operator: 'contains', value: '5%_$&' }, { title: { _ilike: '%5\\%\\_$&%' } }],
    [{ field: 'title', operator: 'startsWith', value: 'a' }, { title: { _ilike: 'a%' } }],
    [{ field: 'title', operator: 'in', value: ['a', 'b'] }, { title: { _in: ['a', 'b'] } }],
    [{ field: 'note', operator: 'contains', value: 'a' }, { note: { contains: 'a', mode: 'insensitive' } }],
    [{ field: 'note', operator: 'isNull' }, { note: { equals: null } }],
    [{ field: 'note', operator: 'notEquals', value: '' }, { note: { not: { equals: '' } } }],
    [{ field: 'price', operator: 'atLeast', value: { $num: '1.50' } }, { price: { _gte: { $num: '1.50' } } }],
    [{ field: 'shop', operator: 'equals', value: referenceWith('7') }, { shop: { id: { _eq: '7' } } }],
  ])('%j is spelled in the API’s own way', (filter, where) => {
    expect(whereOf({ filters: [filter] })).toEqual(where);
  });

  test('two conditions on one field both hold', () => {
    const filters: Filter[] = [
      { field: 'price', operator: 'atLeast', value: 1 },
      { field: 'price', operator: 'atMost', value: 2 },
    ];
    expect(whereOf({ filters })).toEqual({ price: { _gte: 1 }, _and: [{ price: { _lte: 2 } }] });
  });

  test('the label is searched where there is no search', () => {
    expect(whereOf({ search: ' a ' })).toEqual({ title: { _ilike: '%a%' } });
  });

  test.each<Filter>([
    { field: 'title', operator: 'equals', value: null },
    { field: 'title', operator: 'in', value: [] },
    { field: 'title', operator: 'isNull' },
    { field: 'at', operator: 'lessThan', value: '2030' },
  ])('%j is kept local, as the server would take it for no filter or not at all', (filter) => {
    expect(whereOf({ filters: [filter] })).toBeUndefined();
    expect(splitView(model, sales, { filters: [filter] })).toMatchObject({
      server: { filters: [] },
      local: { filters: [filter] },
    });
  });

  test('a field that is filtered locally is read, though it is not a column', () => {
    const view: View = { columns: ['title'], filters: [{ field: 'at', operator: 'isNull' }] };
    expect(listOperation(model, sales, view).document).toMatch(/^ +at$/m);
  });
});

describe('on loaded rows', () => {
  const big = { $num: '9007199254740993' };
  const rows = [
    {
      id: big,
      title: 'Item 10',
      price: '0.30000000000000000001',
      at: '2030-01-01T10:00:00.000002+02:00',
      apiKey: 'x9',
    },
    {
      id: 9007199254740992,
      title: 'item 9',
      price: '0.3',
      at: '2030-01-01T08:00:00.000001Z',
      shop: { key: { id: '7' }, label: 'Oslo' },
    },
    { id: 3, title: null, price: null, at: '2030-01-01T09:00:00Z' },
  ];
  const indexesOf = (view: View) => refineRows(sales, rows, view).map((row) => rows.indexOf(row));

  test.each<[Filter, number[]]>([
    [{ field: 'id', operator: 'equals', value: big }, [0]],
    [{ field: 'price', operator: 'greaterThan', value: '0.3' }, [0]],
    [{ field: 'price', operator: 'equals', value: '0.30' }, [1]],
    [{ field: 'price', operator: 'atMost', value: '0.3' }, [1]],
    [{ field: 'title', operator: 'startsWith', value: 'ITEM' }, [0, 1]],
    [{ field: 'title', operator: 'notIn', value: ['item 9'] }, [0]],
    [{ field: 'title', operator: 'isNull' }, [2]],
    [{ field: 'shop', operator: 'equals', value: referenceWith(7) }, [1]],
  ])('%j is exact', (filter, indexes) => {
    expect(indexesOf({ filters: [filter] })).toEqual(indexes);
  });

  test('sorting is exact, across zones, with nulls last', () => {
    expect(indexesOf({ sort: [{ field: 'price', direction: 'ascending' }] })).toEqual([1, 0, 2]);
    expect(indexesOf({ sort: [{ field: 'title', direction: 'descending' }] })).toEqual([0, 1, 2]);
    expect(indexesOf({ sort: [{ field: 'at', direction: 'descending' }] })).toEqual([2, 0, 1]);
  });

  test('a search looks at labels, and never at secrets', () => {
    expect(indexesOf({ search: 'oslo' })).toEqual([1]);
    expect(indexesOf({ search: 'x9' })).toEqual([]);
  });

  test('the operators suit the field', () => {
    const [id, title] = sales.fields.map(localOperators);
    expect(id).toEqual([
      'equals',
      'notEquals',
      'lessThan',
      'atMost',
      'greaterThan',
      'atLeast',
      'between',
      'in',
      'notIn',
    ]);
    expect(title).toContain('contains');
  });
});
