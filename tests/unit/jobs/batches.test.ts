import { describe, expect, test } from 'vitest';
import { startMockHost } from '@/tests/support/mockHost';
import { forThisTest } from '@/tests/support/servers';
import { connectSession } from '@/tests/support/session';

const SIZE = 120;
const sdlWith = (result: string, more = '') => `
  type Item { id: ID!, name: String, note: String }
  input ItemInput { name: String, note: String }
  input ItemChange { id: ID!, patch: ItemInput! }
  type Query { items(limit: Int, offset: Int): [Item!]!, item(id: ID!): Item }
  type Mutation {
    createItem(input: ItemInput!): ${result}
    updateItem(id: ID!, patch: ItemInput!): ${result}
    deleteItem(id: ID!): ${result}
    ${more}
  }`;
const BULK = 'updateItems(changes: [ItemChange!]!): [Item!]!';
const range = (size = SIZE) => Array.from({ length: size }, (_, index) => index + 1);
const renaming = (size = SIZE, nameOf = (id) => `new ${id}`) =>
  `id,name\n${range(size)
    .map((id) => `${id},${nameOf(id)}`)
    .join('\n')}`;
const aliasesIn = ({ query }) => query.match(/^r\d+:/gm)?.length ?? 1;

/** An API that counts the writes which it carries out, and refuses any name that starts with "bad". */
async function setUp({ result = 'Item', more = '', size = SIZE, mayResend = false } = {}) {
  const items = new Map(range(size).map((id) => [`${id}`, { id: `${id}`, name: `old ${id}`, note: null }]));
  const writes = new Map();
  function write(item, values) {
    if (values.name?.startsWith('bad')) throw new Error('That name is not allowed');
    writes.set(values.name, (writes.get(values.name) ?? 0) + 1);
    return items.set(item.id, Object.assign(item, values)).get(item.id);
  }
  let lastId = 5000;
  const root = {
    items: ({ limit = 10, offset = 0 }) => [...items.values()].slice(offset, offset + limit),
    item: ({ id }) => items.get(id),
    createItem: ({ input }) => write({ id: `${++lastId}` }, input),
    updateItem: ({ id, patch }) => write(items.get(id), patch),
    updateItems: ({ changes }) => changes.map((change) => root.updateItem(change)),
    deleteItem: ({ id }) => [items.get(id), items.delete(id)][0],
  };
  const host = await forThisTest(startMockHost(sdlWith(result, more), root));
  const session = await connectSession(host, { mayResend });
  host.requests.length = 0;
  const names = () => [...items.values()].map(({ name }) => name);
  return {
    host,
    root,
    session,
    items,
    names,
    isEachOnce: () => [...writes.values()].every((count) => count === 1),
  };
}

test('1,000 updates take at most 100 requests on an API with no filter and no bulk mutation', async () => {
  const { host, session, names } = await setUp({ size: 1000 });
  expect((await session.import('items', renaming(1000))).summary).toBe('1,000 updated');
  expect(names()).toEqual(range(1000).map((id) => `new ${id}`));
  expect(host.requests.length).toBeLessThanOrEqual(100);
  expect(aliasesIn(host.mutations()[0])).toBe(1);
});

describe.each([
  ['aliases whose answers can be null', {}],
  ['aliases whose failure loses every answer', { result: 'Item!' }],
  ['a bulk mutation that stops halfway', { more: BULK }],
])('with %s', (_name, api) => {
  test('each row has its own outcome, none is written twice, and undo restores them', async () => {
    const { host, session, names, isEachOnce } = await setUp(api);
    const nameOf = (id) => `${id % 40 === 0 ? 'bad' : 'new'} ${id}`;
    const job = await session.import('items', renaming(SIZE, nameOf));
    expect(job.summary).toBe('117 updated, 3 failed');
    expect(job.outcomes.get(39).message).toBe('That name is not allowed');
    expect(names()).toEqual(range().map((id) => nameOf(id).replace('bad', 'old')));
    expect(isEachOnce()).toBe(true);
    expect(host.mutations().length).toBeLessThan(SIZE / 2);
    await session.undoJob(job);
    expect(names()).toEqual(range().map((id) => `old ${id}`));
  });

  test('a batch whose answer is lost is settled by reading, and never sent again', async () => {
    const { host, root, session, isEachOnce } = await setUp(api);
    host.intercept = ({ query, text }, response) => {
      if (!query.startsWith('mutation') || !text.includes('"new 60"')) return false;
      root.updateItem({ id: '60', patch: { name: 'new 60' } });
      return response.destroy();
    };
    const job = await session.import('items', renaming());
    expect([job.outcomes.get(59).status, job.stop.kind]).toEqual(['done', 'network error']);
    expect((await session.resume(job.id)).summary).toMatch(/^\d+ updated, \d+ outcome unknown$/);
    expect([isEachOnce(), host.mutations().filter(({ text }) => text.includes('"new 60"')).length]).toEqual([
      true,
      1,
    ]);
  });

  test('every new record is known by its key, and undo deletes them all', async () => {
    const { session, items, isEachOnce } = await setUp({ ...api, size: 0, mayResend: true });
    const job = await session.import(
      'items',
      `name\n${range(60)
        .map((n) => `${n === 30 ? 'bad' : 'new'} ${n}`)
        .join('\n')}`,
    );
    expect([job.summary, isEachOnce()]).toEqual(['59 created, 1 failed', true]);
    await session.undoJob(job);
    expect(items.size).toBe(0);
  });
});

test.each([
  [200, { errors: [{ message: 'Aliases limit of 5 exceeded' }] }],
  [400, { errors: [{ message: 'Query is too complex' }] }],
  [413, 'Too large'],
])('batches shrink to a limit that the host tells with status %i', async (status, body) => {
  const { host, session, isEachOnce } = await setUp();
  host.intercept = (request, response) =>
    aliasesIn(request) > 5 && response.writeHead(status).end(JSON.stringify(body));
  expect([(await session.import('items', renaming())).summary, isEachOnce()]).toEqual(['120 updated', true]);
  expect(host.mutations().length).toBeLessThan(SIZE / 2);
});

test('a bulk mutation that is forbidden gives way to aliases', async () => {
  const { host, root, session } = await setUp({ more: BULK });
  root.updateItems = () => Promise.reject(new Error('Forbidden'));
  expect((await session.import('items', renaming())).summary).toBe('120 updated');
  expect(host.mutations().length).toBeLessThan(SIZE / 3);
});

test('a value that no earlier row had is not put at risk in a batch', async () => {
  const { root, session, items } = await setUp();
  for (const id of range().slice(60)) items.get(`${id}`).note = 'Keep me';
  const { updateItem } = root;
  root.updateItem = ({ id, patch }) => updateItem({ id, patch: { note: null, ...patch } });
  expect((await session.import('items', renaming())).stop.message).toContain('The server erased note');
  expect([...items.values()].filter(({ note }) => note)).toHaveLength(59);
});

test.each([
  [
    'a THROTTLED error with status 200',
    200,
    {},
    { errors: [{ message: 'Throttled', extensions: { code: 'THROTTLED', retryAfter: 0.01 } }] },
  ],
  ['403 with Retry-After', 403, { 'retry-after': '0' }, { message: 'Slow down' }],
  ['403 with a time to reset', 403, { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': '1700000000' }, {}],
  [
    'the points that are left',
    200,
    {},
    {
      errors: [{ message: 'Throttled' }],
      extensions: {
        cost: { requestedQueryCost: 11, throttleStatus: { currentlyAvailable: 10, restoreRate: 100 } },
      },
    },
  ],
])('an import and an export wait out a limit that is told by %s', async (_name, status, headers, body) => {
  const { host, session, isEachOnce } = await setUp();
  host.intercept = (_request, response) =>
    host.requests.length % 5 === 0 && response.writeHead(status, headers).end(JSON.stringify(body));
  expect([(await session.import('items', renaming())).summary, isEachOnce()]).toEqual(['120 updated', true]);
  host.requests.length = 4;
  expect((await session.exported('items')).rows).toHaveLength(SIZE);
});

test('an error from a service that a mutation calls is not taken for a refusal of its rate', async () => {
  const { root, session, items } = await setUp({ size: 0 });
  const { createItem } = root;
  root.createItem = (input) =>
    createItem(input) && Promise.reject(new Error('Mail not sent: too many requests'));
  expect([(await session.import('items', 'name\nonce')).summary, items.size]).toEqual(['1 failed', 1]);
});

test('large rows are read in small pages, for an export and for an import of one', async () => {
  const { host, root, session, items } = await setUp({ size: 200 });
  const note = 'x'.repeat(250_000);
  for (const item of items.values()) item.note = note;
  expect((await session.exported('items')).rows).toHaveLength(200);
  expect((await session.import('items', 'id,note\n200,Short')).summary).toBe('1 updated');
  const withNotes = host.requests.filter(({ query, variables }) => variables.limit && query.includes('note'));
  expect(
    Math.max(...withNotes.map(({ variables }) => root.items(variables).length)) * note.length,
  ).toBeLessThan(10_000_000);
});
