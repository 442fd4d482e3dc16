import { once } from 'node:events';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { chooseOperation } from '@/lib/transport/chooseOperation';
import { createClient } from '@/lib/transport/client';
import { listen } from '@/lib/transport/listen';
import { MergedParts } from '@/lib/transport/mergeParts';
import { failuresIn } from '@/lib/transport/reportedFailures';
import { sendRaw } from '@/lib/transport/sendRaw';
import { eventsOf, partsOf } from '@/lib/transport/streams';
import { parseExact, stringifyExact } from '@/lib/values/exactJson';
import { startMockHost } from '@/tests/support/mockHost';
import { failureFrom } from '@/tests/support/sendTo';
import { forThisTest } from '@/tests/support/servers';

const MULTIPART = { 'content-type': 'multipart/mixed; boundary="-"' };
const part = (json) => `\r\nContent-Type: application/json\r\n\r\n${json}\r\n---`;
const targetAt = (endpoint) => ({
  endpoint,
  headers: { authorization: 'Bearer planted' },
  useGet: false,
  cookies: false,
  client: null,
});

test('reads parts and events wherever the chunks are cut', async () => {
  async function read(reader, text, size) {
    const bytes = new TextEncoder().encode(text);
    const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_chunk, index) =>
      bytes.slice(index * size, (index + 1) * size),
    );
    const found = [];
    for await (const item of reader(new Response(ReadableStream.from(chunks), { headers: MULTIPART })))
      found.push(item);
    return found;
  }
  const property = fc.asyncProperty(fc.integer({ min: 1, max: 90 }), async (size) => {
    expect(await read(partsOf, `---${part('{"a":"Ł---"}')}${part('{}')}--\r\n`, size)).toEqual([
      '{"a":"Ł---"}',
      '{}',
    ]);
    expect(
      await read(eventsOf, ':\n\nevent: next\r\ndata: Ł\r\ndata:2\r\n\r\nevent:complete\n\ndata: cut', size),
    ).toEqual([
      { event: 'next', data: 'Ł\n2' },
      { event: 'complete', data: '' },
    ]);
  });
  await fc.assert(property, { seed: 6, numRuns: 40 });
});

test.each(
  Object.entries({
    'a path on each part': [
      '{"path":["__proto__"],"data":{"n":1.50}}',
      '{"path":["list",1],"data":2,"errors":[{"message":"No"}]}',
    ],
    'a path on each increment': [
      '{"incremental":[{"path":["__proto__"],"data":{"n":1.50}},{"path":["list",1],"items":[2],"errors":[{"message":"No"}]}]}',
    ],
    'pending ids': [
      '{"pending":[{"id":"0","path":[]},{"id":"1","path":["list"]}]}',
      '{"incremental":[{"id":"0","subPath":["__proto__"],"data":{"n":1.50}},{"id":"1","items":[2]}],"completed":[{"id":"1","errors":[{"message":"No"}]}]}',
    ],
  }),
)('merges the draft with %s', (_draft, later) => {
  const parts = new MergedParts();
  for (const text of ['{"data":{"__proto__":{"id":1},"list":[1]},"hasNext":true}', ...later])
    parts.add(parseExact(text));
  expect(stringifyExact(parts.result)).toBe(
    '{"data":{"__proto__":{"id":1,"n":1.50},"list":[1,2]},"errors":[{"message":"No"}]}',
  );
});

test('a raw answer is left as it came, but for a credential in an error, and a cut one fails', async () => {
  const api = await forThisTest(startMockHost());
  const progress = [];
  const send = (...answer) => {
    api.answerWith(...answer);
    return sendRaw(createClient(targetAt(api.endpoint)), chooseOperation({ document: '{ a }' }), {
      secrets: ['hush'],
      onProgress: ({ result }) => progress.push(result),
    });
  };
  expect(await (await send(200, '{ "data": {"b":1.50} }')).body.text()).toBe('{ "data": {"b":1.50} }');
  expect(await (await send(200, '{"errors":[{"message":"planted hush"}]}')).body.text()).toBe(
    '{"errors":[{"message":"•••• ••••"}]}',
  );
  expect(await failureFrom(send(200, '<p>'.repeat(500_000)))).toMatchObject({ kind: 'parse error' });
  expect(await failureFrom(send(502, 'Down'))).toMatchObject({ kind: 'server error', body: 'Down' });
  const cut = await failureFrom(send(200, `---${part('{"data":{"a":1},"hasNext":true}')}`, MULTIPART));
  expect([cut.message, progress]).toEqual(['The answer ended before its last part.', [{ data: { a: 1 } }]]);
});

test('gives the beginning of a long answer once, and only if it is data without errors', async () => {
  const api = await forThisTest(startMockHost());
  const long = `"${'a'.repeat(300_000)}"`;
  async function beginningsOf(status, body) {
    const beginnings = [];
    api.answerWith(status, body);
    await sendRaw(createClient(targetAt(api.endpoint)), chooseOperation({ document: '{ a }' }), {
      onBeginning: (beginning) => beginnings.push(beginning.slice(0, 16)),
    }).catch(() => {});
    return beginnings;
  }
  expect(await beginningsOf(200, `{"data":{"a":${long}}}`)).toEqual(['{"data":{"a":"aa']);
  expect(await beginningsOf(200, '{"data":{"a":1}}')).toEqual([]);
  expect(await beginningsOf(500, `{"data":{"a":${long}}}`)).toEqual([]);
  expect(await beginningsOf(200, `{"data":null,"errors":[{"message":${long}}]}`)).toEqual([]);
  expect(await beginningsOf(200, `<p>${long}`)).toEqual([]);
});

test('speaks the older socket protocol too, with exact numbers both ways', async () => {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0, handleProtocols: () => 'graphql-ws' });
  onTestFinished(() => server.close());
  await once(server, 'listening');
  server.on('connection', (socket) =>
    socket.on('message', (data) => {
      const { type, id, payload } = parseExact(String(data));
      if (type !== 'start') return socket.send('{"type":"connection_ack"}');
      socket.send(stringifyExact({ type: 'data', id, payload: { data: payload.variables } }));
      socket.send(stringifyExact({ type: 'complete', id }));
    }),
  );
  const target = targetAt(`http://127.0.0.1:${server.address().port}/`);
  const variables = { n: { $num: '9007199254740993' } };
  const events = [];
  const { ended } = await listen(
    { target, client: createClient(target) },
    chooseOperation({ document: 'subscription { n }', variables }),
    {
      protocol: 'websocket',
      payload: {},
      openSocket: (url, protocols) => new WebSocket(url, protocols),
      onEvent: (event) => events.push(event),
    },
  );
  await ended;
  expect(events).toEqual([{ data: variables }]);
});

test('a failure inside a successful answer is a failure', () => {
  const operation = chooseOperation({ document: 'mutation { a: save { id } ping }' });
  const failures = (a) => failuresIn(operation, { data: { a, ping: null } });
  expect(
    [{ userErrors: [] }, { userErrors: [{ message: 'Taken' }] }, { success: false }, null].map(failures),
  ).toEqual([[], ['Taken'], ['a reported a failure.'], ['a gave null.']]);
});
