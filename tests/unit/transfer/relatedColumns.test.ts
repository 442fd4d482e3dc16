import { describe, expect, test } from 'vitest';
import { findExportColumn } from '@/lib/features/transfer/export/columns';
import { exportFile } from '@/lib/features/transfer/export/exportFile';
import { findColumn } from '@/lib/model/relatedColumns';
import { loadPage } from '@/lib/operations/loadPage';
import { apiOf } from '@/tests/support/schemas/api';
import { sessionOf } from '@/tests/support/session';

describe('columns of related records', () => {
  const SDL = `
    type Country { id: ID! name: String neighbour: Country }
    type Customer { id: ID! email: String password: String country: Country orders: [Order!]! }
    type Order { id: ID! customerEmail: String customer: Customer }
    input OrderInput { customerEmail: String customerId: ID }
    type Query { orders: [Order] order(id: ID!): Order customers: [Customer] countries: [Country] }
    type Mutation { updateOrder(id: ID!, input: OrderInput!): Order }`;
  const ada = {
    id: '5',
    email: 'ada@example.com',
    country: { id: '9', name: 'Malta' },
    orders: () => orders.slice(0, 29),
  };
  const orders = Array.from({ length: 30 }, (_, index) => ({
    id: `${index}`,
    customerEmail: 'own',
    customer: index < 29 ? ada : null,
  }));
  const root = { orders, order: ({ id }) => orders[id] };
  const NAMES = ['id', 'customer.id', 'customer.email', 'customer.country.name', 'customer.orders.count'];

  async function exported(session, selected?) {
    const site = session.site('orders');
    const columns = NAMES.map((name) => findExportColumn(site.model, site.collection, name));
    const { file, gaps } = await exportFile(site, {
      extent: { view: { columns: [] }, selected },
      columns,
      format: 'csv',
    });
    expect(gaps).toEqual([]);
    return (await file.text()).trim().split(/\r?\n/);
  }

  test('are exported, also for selected rows, and are empty where there is no such record', async () => {
    const session = await sessionOf(SDL, root);
    const lines = await exported(session);
    expect([lines[0], lines[1], lines[30]]).toEqual([NAMES.join(), '0,5,ada@example.com,Malta,29', '29,,,,']);
    expect(await exported(session, [{ id: '3' }])).toEqual([NAMES.join(), '3,5,ada@example.com,Malta,29']);
  });

  test('are left out of an import, though a field has much the same name', async () => {
    const session = await sessionOf(SDL, root);
    const file = (await exported(session)).join('\n').replaceAll(',5,ada@', ',6,eve@');
    expect(await session.dryRun('orders', file)).toMatchObject({ tasks: [], refused: [] });
  });

  test.each([
    'customer.password',
    'customer.country.neighbour.name',
    'customer.nothing',
    'id.count',
    'customer.',
  ])('do not include %s', (name) => {
    const { model, collection } = apiOf(SDL);
    expect(findColumn(model, collection('orders'), name)).toBeUndefined();
  });
});

describe('a count', () => {
  const POSTS = Array.from({ length: 37 }, (_, index) => ({ id: `${index}` }));
  const capped = ({ skip = 0 }) => POSTS.slice(skip, skip + 10);
  const LIST = 'posts(skip: Int, take: Int): [Post!]!';

  function authorsWith(fields: string, author: object) {
    const api = apiOf(
      `type Post { id: ID! } type Count { count: Int } type Counts { posts: Int } type Aggregate { aggregate: Count }
       type PageInfo { hasNextPage: Boolean! endCursor: String } type Meta { total: Int }
       type PostConnection { nodes: [Post!]! pageInfo: PageInfo! totalCount: Int }
       type PostList { items: [Post!]! totalItems: Int } type PostPage { nodes: [Post!]! pageInfo: Meta }
       type BareConnection { nodes: [Post!]! pageInfo: PageInfo! }
       type Author { id: ID! ${fields} } type Query { authors: [Author] posts: [Post] }`,
      { authors: [{ id: '1', ...author }] },
    );
    return {
      ...api,
      read: () => loadPage(api.execute, api.model, api.collection('authors'), { columns: ['posts.count'] }),
    };
  }

  test.each([
    ['posts(first: Int, after: String): PostConnection', { posts: { totalCount: 37 } }],
    ['posts(skip: Int, take: Int): PostList', { posts: { totalItems: 37 } }],
    ['posts(skip: Int, take: Int): PostPage', { posts: { pageInfo: { total: 37 } } }],
    [`${LIST} _count: Counts`, { _count: { posts: 37 } }],
    [`${LIST} posts_aggregate: Aggregate`, { posts_aggregate: { aggregate: { count: 37 } } }],
    [`${LIST} postsAggregate: Count`, { postsAggregate: { count: 37 } }],
    [`${LIST} posts_func: Count`, { posts_func: { count: 37 } }],
    [`${LIST} postsCount: Int`, { postsCount: 37 }],
    ['posts(count: Boolean): PostList', { posts: ({ count }) => ({ totalItems: count ? 37 : null }) }],
    ['posts: [Post!]!', { posts: POSTS }],
  ])('takes one request with %s', async (fields, author) => {
    const { read, sent } = authorsWith(fields, author);
    expect((await read()).rows).toEqual([{ id: '1', 'posts.count': 37 }]);
    expect(sent).toHaveLength(1);
  });

  test('says so where the total is null', async () => {
    const { rows, failedColumns } = await authorsWith('posts: PostList', { posts: { items: POSTS } }).read();
    expect(rows).toStrictEqual([{ id: '1' }]);
    expect(failedColumns).toEqual([
      { field: 'posts.count', message: 'The server gave the list without its total.' },
    ]);
  });

  test('reads a list that has no total to its end', async () => {
    expect((await authorsWith(LIST, { posts: capped }).read()).rows).toEqual([
      { id: '1', 'posts.count': 37 },
    ]);
  });

  test.each([
    ['repeats its first page', LIST, () => capped({})],
    ['stops at a usual cap', 'posts(limit: Int): [Post!]!', () => capped({})],
    [
      'has more, but no way on',
      'posts: BareConnection',
      { nodes: capped({}), pageInfo: { hasNextPage: true } },
    ],
  ])('is not given for a list that %s', async (_how, fields, posts) => {
    const { rows, failedColumns } = await authorsWith(fields, { posts }).read();
    expect(rows).toStrictEqual([{ id: '1' }]);
    expect(failedColumns).toEqual([
      { field: 'posts.count', message: expect.stringContaining('there may be more') },
    ]);
  });
});
