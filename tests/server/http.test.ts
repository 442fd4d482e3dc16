import { once } from 'node:events';
import { get } from 'node:http';
import { auditServer } from 'graphql-http';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import type { HandlerOptions } from '@/server';
import { post } from './support/client';
import { embeddedBackend } from './support/embedded';
import { type Backend, serve } from './support/served';
import { socketClient } from './support/subscribe';

const PING = '{"query":"{ __typename }"}';
const CREATE = 'mutation { createLog(input: { message: "unwanted" }) { message } }';

let backend: Backend;

beforeAll(async () => {
  backend = await embeddedBackend();
});
afterAll(() => backend.database.close());

async function start(options?: HandlerOptions) {
  const api = await serve(backend, options);
  onTestFinished(api.close);
  return api;
}

const unwantedRows = () => backend.sql("select from log where message = 'unwanted'");

/** `fetch` will not send another Host. */
async function statusWithHost(endpoint: string, headers: object) {
  const [response] = await once(get(`${endpoint}?query={__typename}`, { headers }), 'response');
  return response.resume().statusCode;
}

async function overSocket(endpoint: string, query: string, params?: Record<string, unknown>) {
  for await (const result of socketClient(endpoint, params).iterate({ query })) return result;
}

test('passes the whole GraphQL over HTTP audit', async () => {
  const results = await auditServer({ url: (await start()).endpoint });
  expect(results.length).toBeGreaterThan(50);
  expect(
    results.filter(({ status }) => status !== 'ok').map(({ name, reason }) => `${name}: ${reason}`),
  ).toEqual([]);
});

describe('who is answered', () => {
  test.each(['https://example.com', 'http://localhost:3000', 'null'])(
    'a page at %s cannot write',
    async (origin) => {
      const { endpoint } = await start();
      const response = await post(endpoint, JSON.stringify({ query: CREATE }), { origin });
      expect([response.status, await response.text()]).toEqual([
        403,
        expect.stringContaining('does not answer web pages'),
      ]);
      const [error] = await once(new WebSocket(endpoint.replace('http', 'ws'), { origin }), 'error');
      expect(error.message).toContain('403');
      expect(await unwantedRows()).toEqual([]);
    },
  );

  test('nor can a form or a link', async () => {
    const { endpoint } = await start();
    const fields = new URLSearchParams({ query: CREATE });
    expect((await fetch(endpoint, { method: 'POST', body: fields })).status).toBe(415);
    expect((await fetch(`${endpoint}?${fields}`)).status).toBe(405);
    expect(await unwantedRows()).toEqual([]);
  });

  test.each(['chrome-extension://abcdef', 'moz-extension://0a1b-2c3d'])('%s is answered', async (origin) => {
    expect((await post((await start()).endpoint, PING, { origin })).status).toBe(200);
  });

  test.each(['https://admin.example.com', 'https://Admin.Example.com'])(
    'a page that was allowed as %s is answered, with CORS',
    async (allowed) => {
      const origin = 'https://admin.example.com';
      const response = await post((await start({ allowedOrigins: [allowed] })).endpoint, PING, { origin });
      expect([response.status, response.headers.get('access-control-allow-origin')]).toEqual([200, origin]);
    },
  );

  test('a foreign Host is refused unless it was allowed', async () => {
    const { endpoint } = await start({ allowedHosts: ['db.example.com'] });
    expect(await statusWithHost(endpoint, { host: 'localhost.example.com' })).toBe(403);
    expect(await statusWithHost(endpoint, { host: 'localhost:4000' })).toBe(200);
    expect(await statusWithHost(endpoint, { host: 'db.example.com:8443' })).toBe(200);
  });

  test('a Host is allowed in any letter case', async () => {
    const { endpoint } = await start({ allowedHosts: ['DB.example.com'] });
    expect(await statusWithHost(endpoint, { host: 'db.Example.com' })).toBe(200);
  });

  test('a token is required everywhere but the health route', async () => {
    const { endpoint } = await start({ token: 'sesame' });
    const authorization = 'Bearer sesame';
    expect((await post(endpoint, PING)).status).toBe(401);
    expect((await post(endpoint, PING, { authorization: 'Bearer sesam' })).status).toBe(401);
    expect(await statusWithHost(endpoint, { host: 'db.example.com', authorization })).toBe(200);
    expect(await (await fetch(new URL('/health', endpoint))).json()).toEqual({ status: 'ok' });

    await expect(overSocket(endpoint, '{ __typename }')).rejects.toMatchObject({ code: 4403 });
    for (const params of [{ authorization }, { headers: { Authorization: authorization } }]) {
      expect(await overSocket(endpoint, '{ __typename }', params)).toEqual({ data: { __typename: 'Query' } });
    }
  });

  test('a read-only server says how to allow writes', async () => {
    const api = await start({ write: false });
    expect(await api.failure(CREATE)).toMatchObject({ message: expect.stringContaining('--write') });
    await expect(overSocket(api.endpoint, CREATE)).rejects.toMatchObject([
      { message: expect.stringContaining('--write') },
    ]);
    expect(await unwantedRows()).toEqual([]);
  });
});

describe('limits', () => {
  test('on the body, whether or not it states its length', async () => {
    const { endpoint } = await start({ limits: { bodyBytes: 100 } });
    const body = PING.padEnd(101);
    const headers = { 'content-type': 'application/json' };
    const streamed = await fetch(endpoint, {
      method: 'POST',
      headers,
      body: new Blob([body]).stream(),
      duplex: 'half',
    });
    for (const response of [streamed, await post(endpoint, body)]) {
      expect([response.status, await response.text()]).toEqual([
        413,
        expect.stringContaining('at most 100 bytes'),
      ]);
    }
    expect((await post(endpoint, PING.padEnd(100))).status).toBe(200);
  });

  test('on depth, through fragments and on sockets too', async () => {
    const api = await start({ limits: { depth: 3 } });
    const deep = '{ person(id: 4) { boss { ...Boss } } } fragment Boss on Person { boss { name } }';
    const message = 'Fields can be nested at most 3 deep, and these go to 4.';
    expect(await api.failure(deep)).toMatchObject({ message, code: 'LIMIT_EXCEEDED' });
    await expect(overSocket(api.endpoint, deep)).rejects.toMatchObject([{ message }]);
    expect(await api.get('{ person(id: 4) { boss { name } } }')).toEqual({ boss: { name: 'Bo' } });
  });

  test('on the joins that fragments multiply into', async () => {
    const level = (n: number) =>
      `fragment F${n} on Person { boss { ...F${n + 1} } passport { person { ...F${n + 1} } } }`;
    const query = `{ person(id: 1) { ...F0 } } ${[0, 1, 2, 3, 4, 5, 6].map(level).join(' ')} fragment F7 on Person { id }`;
    expect((await (await start({ limits: { depth: 20 } })).failure(query)).message).toContain('at most 200');
  });

  test('on the rows of a page', async () => {
    const api = await start({ limits: { pageRows: 5 } });
    expect((await api.get('{ scores { nodes { id } } }')).nodes).toHaveLength(5);
    expect((await api.failure('{ scores(first: 6) { nodes { id } } }')).message).toBe(
      'A page can have at most 5 rows, not 6.',
    );
  });

  test('on the rows of a whole request', async () => {
    const api = await start({ limits: { requestRows: 44 } });
    expect((await api.get('{ people { nodes { scores { nodes { id } } } } }')).nodes).toHaveLength(4);
    const { message } = await api.failure(
      '{ people { nodes { scores { nodes { id } } passport { number } peopleByBoss { nodes { id } } } } }',
    );
    expect(message).toContain('at most 44 rows');
  });
});

describe('a malformed request', () => {
  const operations = JSON.stringify({
    query:
      'mutation($file: Upload, $json: JSON) { createSample(input: { id: 1, content: $file, document: $json }) { id } }',
    variables: { file: null, json: { nested: null } },
  });

  test.each([
    ['{"a":["variables.file"]}', 'names a file "a" that was not sent'],
    ['{"0":["variables.typo"]}', 'has no null to replace'],
    ['{"0":["variables.__proto__.file"]}', 'has no null to replace'],
    ['{"0":["variables.json.nested"]}', 'JSON cannot hold a file'],
    ['{', 'The part "map" is not valid JSON'],
  ])('with the map %s writes nothing', async (map, message) => {
    const body = new FormData();
    body.set('operations', operations);
    body.set('map', map);
    body.set('0', new Blob(['content']));
    const { errors } = await (await fetch((await start()).endpoint, { method: 'POST', body })).json();
    expect(errors[0].message).toContain(message);
    expect(await backend.sql('select from samples')).toEqual([]);
  });

  test('on a socket fails that operation alone', async () => {
    await expect(overSocket((await start()).endpoint, '{')).rejects.toMatchObject([
      { message: expect.stringContaining('Syntax Error') },
    ]);
  });
});

describe('numbers in streams', () => {
  const query = 'mutation($json: JSON) { createSample(input: { id: 1, document: $json }) { document } }';
  const operation = `{"query":"${query}","variables":{"json":[9007199254740993,1.50]}}`;
  const result = '{"data":{"createSample":{"document":[9007199254740993,1.50]}}}';

  test('are exact on a socket', async () => {
    onTestFinished(() => backend.sql('delete from samples'));
    const socket = new WebSocket((await start()).endpoint.replace('http', 'ws'), 'graphql-transport-ws');
    await once(socket, 'open');
    socket.send('{"type":"connection_init"}');
    await once(socket, 'message');
    socket.send(`{"id":"1","type":"subscribe","payload":${operation}}`);
    expect(String(await once(socket, 'message'))).toContain(result);
  });

  test('are exact in the events of a subscription', async () => {
    onTestFinished(() => backend.sql('delete from samples'));
    const { endpoint } = await start();
    const subscription = JSON.stringify({ query: 'subscription { sampleChanged { node { document } } }' });
    const stream = await post(endpoint, subscription, { accept: 'text/event-stream' });
    expect(await (await post(endpoint, operation)).text()).toBe(result);
    let received = '';
    for await (const text of stream.body.pipeThrough(new TextDecoderStream())) {
      received += text;
      if (received.includes('}\n\n')) break;
    }
    expect(received).toContain('{"document":[9007199254740993,1.50]}');
  });
});
