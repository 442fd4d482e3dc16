import { describe, expect, test } from 'vitest';
import { hostFile } from '../support/hostFile';
import { connectMcp } from '../support/mcpClient';
import { startNotesApi } from '../support/notesApi';
import { runGraphdeck } from '../support/runCommand';
import { forThisTest, serverFor } from '../support/servers';
import { startShop } from '../support/shop';

const shop = serverFor(startShop);
const RENAME = { action: 'update', collection: 'notes', key: 1, values: { title: 'Mine' } };

describe('on the sample shop', () => {
  test('finds, describes, filters, sorts and pages', async () => {
    const { call } = await connectMcp([shop.endpoint]);
    expect((await call('find_collections', { search: 'product' })).collections).toContainEqual(
      expect.objectContaining({ id: 'products' }),
    );
    expect((await call('describe_collection', { collection: 'Products' })).fields).toContainEqual(
      expect.objectContaining({ name: 'price', type: 'decimal!' }),
    );
    expect((await call('search_schema', { search: 'Product' })).definition).toContain('type Product {');

    const filters = [{ field: 'price', operator: 'greaterThan', value: '20.5' }];
    const view = {
      collection: 'products',
      fields: ['name'],
      filters,
      sort: [{ field: 'price', direction: 'descending' }],
      limit: 17,
    };
    const names = [];
    let cursor: string | undefined;
    do {
      const page = await call('list_records', { ...view, cursor });
      names.push(...page.rows.map(({ name }) => ({ name })));
      cursor = page.cursor;
    } while (cursor);
    expect(names.length).toBeGreaterThan(17);
    expect(names).toEqual(
      await shop.sql('select name from products where price > 20.5 order by price desc, id'),
    );
  });

  test('plans a change without sending it, applies it once, and undoes it', async () => {
    const { call } = await connectMcp([shop.endpoint, '--write']);
    const read = async () =>
      (await shop.sql('select id::text, price::text from products order by id limit 1'))[0];
    const before = await read();
    const { plan, differences } = await call('plan_change', {
      action: 'update',
      collection: 'products',
      key: before.id,
      values: { price: 12.34 },
    });
    expect([differences, await read()]).toEqual([
      [{ field: 'price', before: before.price, after: '12.34' }],
      before,
    ]);

    const { change } = await call('apply_plan', { plan });
    expect((await read()).price).toBe('12.34');
    await expect(call('apply_plan', { plan })).rejects.toThrow('has been used');
    expect((await call('list_changes')).changes).toMatchObject([{ id: change, outcome: 'done' }]);
    await call('undo_change', { change });
    expect(await read()).toEqual(before);
  });

  test('cuts a long answer short, and gives the rest on request', async () => {
    const { texts } = await connectMcp([shop.endpoint]);
    let whole = '';
    let [part, note] = await texts('run_query', {
      query: '{ orders(first: 500) { nodes { id status placedAt } } }',
    });
    expect(note).toContain('read_more');
    for (; note; [part, note] = await texts('read_more', { token: /token_\w+/.exec(note)[0] })) whole += part;
    expect(JSON.parse(whole + part).data.orders.nodes).toHaveLength(500);
  });
});

test('without --write every tool only reads, and no mutation gets out', async () => {
  const api = await forThisTest(startNotesApi());
  const { client, call } = await connectMcp([api.endpoint]);
  const { tools } = await client.listTools();
  expect(tools.filter(({ annotations }) => !annotations.readOnlyHint)).toEqual([]);
  const mutation = 'mutation M { deleteNote(id: 1) { id } }';
  await expect(call('run_query', { query: mutation })).rejects.toThrow('only queries');
  await expect(
    call('run_query', { query: `${mutation} query Q { notes { id } }`, operationName: 'Q' }),
  ).rejects.toThrow('only queries');
  await expect(call('plan_change', RENAME)).rejects.toThrow('not found');
  expect(api.requests.filter(({ query }) => query.includes('deleteNote'))).toEqual([]);
  expect((await (await connectMcp([api.endpoint, '--write'])).client.listTools()).tools).toHaveLength(11);
});

test('gives no secret by any tool, and takes no mask for a value', async () => {
  const api = await forThisTest(
    startNotesApi([{ title: 'A', password: 'planted-1', data: { apiKey: 'planted-2' } }]),
  );
  const { call } = await connectMcp([api.endpoint, '--write']);
  const { record } = await call('get_record', { collection: 'notes', key: 1 });
  const answers = [
    record,
    await call('list_records', { collection: 'notes', fields: ['data'] }),
    await call('run_query', { query: '{ notes { data } }' }),
    await call('plan_change', { action: 'delete', collection: 'notes', key: 1 }),
  ];
  expect(JSON.stringify(answers)).not.toContain('planted');
  await expect(call('run_query', { query: '{ notes { word: password } }' })).rejects.toThrow(
    'password is secret',
  );
  const filters = [{ field: 'password', operator: 'startsWith', value: 'p' }];
  await expect(call('list_records', { collection: 'notes', filters })).rejects.toThrow('no field');
  await expect(
    call('plan_change', { ...RENAME, values: { data: { ...record.data, more: 1 } } }),
  ).rejects.toThrow('masked secret');
});

test('keeps the digits of a long number, both ways', async () => {
  const api = await forThisTest(startNotesApi([{ id: { $num: '9007199254740993' }, title: 'Odd' }]));
  const clientInfo = { name: 'test', version: '1' };
  const hello = {
    jsonrpc: '2.0',
    id: 1,
    method: 'initialize',
    params: { protocolVersion: '2025-06-18', capabilities: {}, clientInfo },
  };
  // By hand, as the SDK's client would round it.
  const get =
    '{"jsonrpc":"2.0","id":2,"method":"tools/call","params":{"name":"get_record","arguments":{"collection":"notes","key":9007199254740993}}}';
  const { stdout } = await runGraphdeck(['mcp', api.endpoint], {
    input: `${JSON.stringify(hello)}\n${get}\n`,
  }).exited;
  expect(JSON.parse(stdout.split('\n')[1]).result.content[0].text).toContain('"id":9007199254740993,');
});

test.each([RENAME, { action: 'delete', collection: 'notes', key: 1 }])(
  'refuses to $action a record that has changed since the plan',
  async (change) => {
    const api = await forThisTest(startNotesApi());
    const { call } = await connectMcp([api.endpoint, '--write']);
    const { plan } = await call('plan_change', change);
    api.notes[0].title = 'Theirs';
    await expect(call('apply_plan', { plan })).rejects.toThrow('has changed since');
    expect(api.mutations()).toEqual([]);
  },
);

test('writes to production only once a person has confirmed', async () => {
  const api = await forThisTest(startNotesApi());
  const args = [
    api.endpoint,
    '--write',
    '--config',
    await hostFile({ endpoint: api.endpoint, production: true }),
  ];
  await expect((await connectMcp(args)).change(RENAME)).rejects.toThrow('cannot ask one');

  const questions = [];
  const { change } = await connectMcp(args, (question) => questions.push(question) > 1);
  await expect(change(RENAME)).rejects.toThrow('not confirmed');
  expect(api.mutations()).toEqual([]);
  await change(RENAME);
  expect([api.notes[0].title, questions[1]]).toEqual([
    'Mine',
    expect.stringMatching(/production[\s\S]*"Mine"/),
  ]);
});
