import { expect, test } from 'vitest';
import { splitView } from '@/lib/operations/listSource';
import { loadCount } from '@/lib/operations/loadCount';
import { listOperation, loadPage } from '@/lib/operations/loadPage';
import { apiOf } from '@/tests/support/schemas/api';

const GENERATED = `
  type books { id: ID! sort: Int title: String total: Int }
  input Numbers { _eq: Int _gt: Int _lt: Int }
  input Texts { _eq: String _neq: String _contains: String }
  input Filter { sort: Numbers title: Texts }
  type Counts { id: Int total: Int }
  type Aggregated { countAll: Int count: Counts }
  type Query {
    books(filter: Filter, sort: [String], limit: Int, offset: Int): [books!]!
    books_aggregated(filter: Filter): [Aggregated!]!
  }`;

test('a column named sort does not hide the argument of that name', () => {
  const { model, collection } = apiOf(GENERATED);
  const { variables } = listOperation(model, collection(), {
    sort: [{ field: 'sort', direction: 'descending' }],
  });
  expect(variables.sort).toEqual(['-sort']);
});

test('the total is the count of a column that every row has', async () => {
  const { execute, model, collection } = apiOf(GENERATED, {
    books_aggregated: [{ countAll: null, count: { id: 7, total: 2 } }],
  });
  expect(await loadCount(execute, model, collection())).toBe(7);
});

test.each([
  ['title', 'ascending', 'TITLE'],
  ['title', 'descending', undefined],
  ['views', 'descending', 'VIEWS'],
  ['views', 'ascending', undefined],
  ['rating', 'ascending', undefined],
  ['createdAt', 'descending', 'NEWEST'],
  ['updatedAt', 'ascending', 'UPDATED_ASC'],
] as const)('an enum with no directions sorts by %s, %s, with %s', (field, direction, value) => {
  const { model, collection } = apiOf(`
    type Book { id: ID! title: String views: Int rating: Int createdAt: String updatedAt: String }
    enum Order { TITLE "Highest first" VIEWS RATING NEWEST UPDATED_ASC }
    type Query { books(orderBy: Order): [Book] }`);
  const view = { sort: [{ field, direction }] };
  expect(listOperation(model, collection(), view).variables.orderBy).toBe(value);
  expect(splitView(model, collection(), view).local.sort).toEqual(value ? [] : view.sort);
});

test('an order that requires a priority is given one', () => {
  const { model, collection } = apiOf(`
    type Book { id: ID! title: String }
    enum Direction { asc desc }
    input Inner { direction: Direction! priority: Int! }
    input Order { title: Inner }
    type Query { books(orderBy: Order): [Book] }`);
  const { variables } = listOperation(model, collection(), {
    sort: [{ field: 'title', direction: 'descending' }],
  });
  expect(variables).toEqual({ orderBy: { title: { direction: 'desc', priority: 1 } } });
});

test('a list is filtered on its field and paged on an inner one', async () => {
  const books = ['a', 'b', 'a', 'a'].map((title, index) => ({ id: `${index}`, title }));
  const { execute, model, collection } = apiOf(
    `type Book { id: ID! title: String }
    type Books { results(limit: Int, offset: Int): [Book] totalCount: Int }
    type Query { allBooks(id: ID, title: String): Books }`,
    {
      allBooks({ title }) {
        const found = books.filter((book) => book.title === title);
        return {
          totalCount: found.length,
          results: ({ limit, offset }) => found.slice(offset, offset + limit),
        };
      },
    },
  );
  const view = { pageSize: 2, filters: [{ field: 'title', operator: 'equals' as const, value: 'a' }] };
  const first = await loadPage(execute, model, collection(), view);
  const second = await loadPage(execute, model, collection(), view, first.next ?? undefined);
  expect([first, second].map(({ rows }) => rows.map(({ id }) => id))).toEqual([['0', '2'], ['3']]);
  expect(await loadCount(execute, model, collection(), view)).toBe(3);
});

test('an embedded interface is read with the values of its implementations', async () => {
  const parts = [{ __typename: 'Pointer', name: 'owner', target: 'User' }];
  const { execute, model, collection } = apiOf(
    `interface Part { name: String }
    type Pointer implements Part { name: String target: String }
    type Table { id: ID! parts: [Part] }
    type Query { tables: [Table] }`,
    { tables: [{ id: '1', parts }] },
  );
  expect((await loadPage(execute, model, collection(), { columns: ['parts'] })).rows).toMatchObject([
    { parts },
  ]);
});
