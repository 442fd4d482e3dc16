import { once } from 'node:events';
import { request } from 'node:http';
import { afterAll, beforeAll, beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import type { HandlerOptions } from '@/server';
import { openHandler } from '@/server/handler';
import { withIdempotency } from '@/server/http/idempotency';
import { IdempotencyStore } from '@/server/http/idempotencyStore';
import { listen } from '../support/listen';
import { post } from './support/client';
import { embeddedBackend } from './support/embedded';
import { type Backend, serve } from './support/served';

const CREATE = 'mutation ($input: LogCreateInput!) { createLog(input: $input) { message } }';
const UPLOAD = 'mutation ($input: SampleCreateInput!) { createSample(input: $input) { id } }';

let backend: Backend;

beforeAll(async () => {
  backend = await embeddedBackend();
});
beforeEach(() => backend.sql('delete from log; delete from samples'));
afterAll(() => backend.database.close());

async function start(options?: HandlerOptions) {
  const api = await serve(backend, options);
  onTestFinished(api.close);
  return api;
}

const bodyOf = (message: string) => JSON.stringify({ query: CREATE, variables: { input: { message } } });
const create = (endpoint: string, key: string, message = 'one', headers = {}) =>
  post(endpoint, bodyOf(message), { 'idempotency-key': key, ...headers });
const logged = async () =>
  (await backend.sql('select message from log order by 1')).map((row) => row.message);
const refusalIn = async (response: Response) => [
  response.status,
  (await response.json()).errors[0].extensions.code,
];

test('a repeat gets the first answer and writes nothing, with or without the key’s quotes', async () => {
  const { endpoint } = await start();
  const answers = [];
  for (const key of ['"a"', '"a"', 'a']) {
    const response = await create(endpoint, key);
    const { status, headers } = response;
    answers.push([
      status,
      headers.get('content-type'),
      await response.text(),
      headers.get('idempotent-replayed'),
    ]);
  }
  const first = [200, 'application/json; charset=utf-8', '{"data":{"createLog":{"message":"one"}}}'];
  expect(answers).toEqual([null, 'true', 'true'].map((replayed) => [...first, replayed]));
  expect(await logged()).toEqual(['one']);
});

test('another key, or none, writes again', async () => {
  const { endpoint } = await start();
  await create(endpoint, '"a"');
  await create(endpoint, '"b"');
  await post(endpoint, bodyOf('one'));
  await post(endpoint, bodyOf('one'));
  expect(await logged()).toHaveLength(4);
});

test('a key is refused for another request, and when it is empty', async () => {
  const { endpoint } = await start();
  await create(endpoint, '"a"');
  expect(await refusalIn(await create(endpoint, '"a"', 'two'))).toEqual([422, 'IDEMPOTENCY_KEY_REUSED']);
  expect(await refusalIn(await create(endpoint, '""', 'two'))).toEqual([400, 'BAD_REQUEST']);
  expect(await logged()).toEqual(['one']);
});

test('a query is always read anew, and neither it nor a malformed request uses the key up', async () => {
  const { endpoint } = await start();
  const headers = { 'idempotency-key': '"a"' };
  const body = JSON.stringify({
    query: 'query Count { logs { totalCount } } mutation Add { __typename }',
    operationName: 'Count',
  });
  const count = async () => (await (await post(endpoint, body, headers)).json()).data.logs.totalCount;
  expect(await refusalIn(await post(endpoint, '{', headers))).toEqual([400, 'BAD_REQUEST']);
  expect(await count()).toBe(0);
  await create(endpoint, '"a"');
  expect(await count()).toBe(1);
});

test('an upload is known by its files’ bytes, whatever its boundary', async () => {
  const { endpoint } = await start();
  function upload(content: string) {
    const body = new FormData();
    body.set('operations', JSON.stringify({ query: UPLOAD, variables: { input: { id: 1, content: null } } }));
    body.set('map', '{"0":["variables.input.content"]}');
    body.set('0', new Blob([content]), 'a.txt');
    return fetch(endpoint, { method: 'POST', body, headers: { 'idempotency-key': '"a"' } });
  }
  const first = await (await upload('abc')).json();
  expect(await (await upload('abc')).json()).toEqual(first);
  expect(await refusalIn(await upload('abd'))).toEqual([422, 'IDEMPOTENCY_KEY_REUSED']);
  expect(await backend.sql("select encode(content, 'escape') as text from samples")).toEqual([
    { text: 'abc' },
  ]);
});

test('a repeat waits for a first that is still running, though its client has gone', async () => {
  let release: () => void;
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  const transaction = vi.fn((work) => released.then(() => backend.database.transaction(work)));
  const handler = await openHandler({ ...backend.database, transaction, async close() {} }, { write: true });
  const { endpoint, server, close } = await listen(handler.onRequest);
  onTestFinished(close);

  const headers = { 'content-type': 'application/json', 'idempotency-key': '"a"' };
  const first = request(endpoint, { method: 'POST', headers }).on('error', () => {});
  first.end(bodyOf('one'));
  const [, unanswered] = await once(server, 'request');
  await expect.poll(() => transaction.mock.calls, { timeout: 20_000 }).toHaveLength(1);
  first.destroy();
  await once(unanswered, 'close');

  const repeats = [create(endpoint, '"a"'), create(endpoint, '"a"')];
  expect(await refusalIn(await create(endpoint, '"a"', 'two'))).toEqual([422, 'IDEMPOTENCY_KEY_REUSED']);
  release();
  for (const repeat of await Promise.all(repeats)) {
    expect(await repeat.json()).toEqual({ data: { createLog: { message: 'one' } } });
  }
  expect(await logged()).toEqual(['one']);
});

test('of many that arrive together, one runs', async () => {
  const { endpoint } = await start();
  const answers = await Promise.all(Array.from({ length: 10 }, () => create(endpoint, '"a"')));
  expect([answers.every(({ ok }) => ok), await logged()]).toEqual([true, ['one']]);
});

test('no client gets the answer that was given to another', async () => {
  const guarded = await start({ token: 'secret' });
  await create(guarded.endpoint, '"a"', 'one', { authorization: 'Bearer secret' });
  expect(await refusalIn(await create(guarded.endpoint, '"a"'))).toEqual([401, 'UNAUTHENTICATED']);

  const { endpoint } = await start();
  for (const client of [{}, { authorization: 'Bearer b' }, { cookie: 'user=b' }, { cookie: 'user=c' }]) {
    expect((await create(endpoint, '"a"', 'one', client)).headers.has('idempotent-replayed')).toBe(false);
  }
  expect(await logged()).toHaveLength(5);
});

describe('what is kept', () => {
  /** Each answer has 10 bytes. */
  function keeping(retention: object) {
    const answer = withIdempotency(
      async () => {
        await backend.sql("insert into log values ('one')");
        return new Response('0123456789');
      },
      new IdempotencyStore({ ms: 1000, keys: 100, bytes: 1000, ...retention }),
    );
    return async (...keys: string[]) => {
      const statuses = [];
      for (const key of keys) {
        const headers = { 'content-type': 'application/json', 'idempotency-key': key };
        const sent = new Request('http://localhost/graphql', {
          method: 'POST',
          headers,
          body: bodyOf('one'),
        });
        statuses.push((await answer(sent)).status);
      }
      return { statuses, rows: (await logged()).length };
    };
  }

  beforeEach(() => {
    vi.useFakeTimers({ toFake: ['performance'] });
    return () => void vi.useRealTimers();
  });

  test('is forgotten after its time', async () => {
    const send = keeping({});
    await send('a');
    vi.advanceTimersByTime(999);
    expect((await send('a')).rows).toBe(1);
    vi.advanceTimersByTime(1);
    expect((await send('a')).rows).toBe(2);
  });

  test('is the newest keys', async () => {
    const send = keeping({ keys: 2 });
    expect((await send('a', 'b', 'c', 'b', 'c')).rows).toBe(3);
    expect((await send('a')).rows).toBe(4);
  });

  test('is the newest answers, and a key that has lost its answer still writes nothing', async () => {
    expect(await keeping({ bytes: 25 })('a', 'b', 'c', 'a', 'b', 'c')).toEqual({
      statuses: [200, 200, 200, 409, 200, 200],
      rows: 3,
    });
    expect(await keeping({ bytes: 5 })('a', 'a')).toEqual({ statuses: [200, 409], rows: 4 });
  });
});
