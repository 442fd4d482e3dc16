import { expect, test } from 'vitest';
import { hostFromTab, offerOf, tokenFor } from '@/lib/features/watch/hostFromTab';
import { readReport } from '@/lib/features/watch/readReport';
import { recordsInAnswer } from '@/lib/features/watch/recordsInAnswer';
import { mayBeGraphQL } from '@/lib/features/watch/report';
import { commandOf, detailsOf, queryOf } from '@/lib/features/watch/spellOperation';
import { LOG_LIMITS, WatchLog } from '@/lib/features/watch/WatchLog';
import { SPELLINGS } from '@/lib/features/workbench/commands';
import { fillDocument, fillVariables } from '@/lib/features/workbench/fillQuery';
import { lookupIn } from '@/lib/features/workbench/templates';
import { newHost } from '@/lib/session/host/host';
import { sessionOf } from '../../support/session';

const SENDER = { tabId: 1, origin: 'https://app.test' };
const ENDPOINT = 'https://api.test/graphql';
const TOKEN = 'token-of-the-tab';

function request(body, more = {}) {
  const headers = [
    ['Authorization', `Bearer ${TOKEN}`],
    ['x-tenant', 'acme'],
    ['traceparent', '00-1'],
    ['content-type', 'application/json'],
  ];
  const usual = {
    type: 'request',
    id: crypto.randomUUID(),
    transport: 'fetch',
    method: 'POST',
    url: ENDPOINT,
    withCookies: false,
  };
  return { ...usual, headers, body: body && JSON.stringify(body), ...more };
}
const message = ({ id }, text) => ({
  type: 'message',
  id,
  text,
  bytes: text.length,
  status: 200,
  elapsedMs: 1,
});
const newLog = () => new WatchLog([], () => {});
const seen = (...values) => newLog().add(SENDER, request(...values))[0];

test.each([
  ['{"variables":{"a":"{"},"query":"query A { a }"}', true],
  ['?extensions=%7B%22persistedQuery%22%3A1%7D', true],
  ['{"id":"9f2c","variables":{}}', true],
  ['doc_id=12&variables=%7B%7D', true],
  ['{"query":"red shoes","filters":{"size":4}}', false],
  ['?query=shoes&page=2', false],
])('a page passes on %s: %s', (text, isPassed) => expect(mayBeGraphQL(text)).toBe(isPassed));

test('takes nothing that is not a report, or not an operation', () => {
  for (const text of ['', '7', '{"type":"end"}', JSON.stringify(request({}, { url: 'file:///a' })), {}])
    expect(readReport(text)).toBeUndefined();
  for (const body of [{ query: 'SELECT {a}' }, { query: 7 }, [null], { id: 1 }])
    expect(seen(body)).toBeUndefined();
});

test('keeps an endpoint at the root, and its key out of its address', () => {
  expect(seen(null, { method: 'GET', url: 'https://api.test/?api_key=abc123&query={a}&v=2' })).toMatchObject({
    endpoint: 'https://api.test/?v=2',
    secretParameters: [{ name: 'api_key', value: 'abc123' }],
  });
});

test('gives a persisted query the text that it was once sent with, and can spell one that never was', () => {
  const log = newLog();
  const extensions = { persistedQuery: { version: 1, sha256Hash: 'ab' } };
  const [unknown] = log.add(SENDER, request({ operationName: 'A', extensions }));
  log.add(SENDER, request({ query: 'mutation A { a }', extensions }));
  expect(log.add(SENDER, request({ extensions }))).toMatchObject([
    { name: 'A', kind: 'mutation', document: 'mutation A { a }' },
  ]);
  expect(SPELLINGS.curl(commandOf(unknown, false))).toContain(
    '{"operationName":"A","variables":{},"extensions":{"persistedQuery"',
  );
});

test('stays within its bounds, however much a page sends', () => {
  const log = newLog();
  const stream = request({ query: 'subscription { a }' });
  log.add(SENDER, stream);
  for (let count = 0; count < 149; count++) log.add(SENDER, message(stream, `{"data":{"a":${count}}}`));
  const [{ messages, omitted }] = log.add(SENDER, message(stream, '{"data":{"a":149}}'));
  expect([messages.length, messages.at(-1), omitted]).toEqual([100, '{"data":{"a":149}}', 50]);

  for (let count = 0; count < 600; count++) log.add(SENDER, request({ query: '{ a }' }));
  expect(log.list('')).toHaveLength(LOG_LIMITS.operations);
  for (let count = 0; count < 8; count++)
    log.add(SENDER, request({ query: '{ a }', variables: { text: '字'.repeat(400_000) } }));
  expect(log.list('')).toHaveLength(3);
});

test('another tab cannot answer a request, nor the page change one', () => {
  const log = newLog();
  const first = request({ query: '{ a }' });
  log.add(SENDER, first);
  expect(log.add({ ...SENDER, tabId: 2 }, message(first, '{}'))).toEqual([]);
  expect(log.add(SENDER, { ...first, url: 'https://other.test/' })).toEqual([]);
});

test('what a page wrote names none of the host’s variables, and carries no token', () => {
  const query = queryOf(
    detailsOf(seen({ query: 'mutation { a(password: "{{key}}") }', variables: { b: '{{key}}' } })),
  );
  const lookup = lookupIn([{ name: 'key', value: 'secret' }]);
  expect(
    JSON.stringify([fillDocument(query.document, lookup), fillVariables(query.variables, lookup, {})]),
  ).not.toContain('secret');

  const operation = seen({
    query: 'mutation ($p: String) { a(password: $p) }',
    variables: { who: TOKEN, p: 'hunter2' },
  });
  expect(JSON.stringify([detailsOf(operation), offerOf(operation)])).not.toContain(TOKEN);
  expect(SPELLINGS.curl(commandOf(operation, false))).not.toMatch(/token-of|hunter2/);
  expect(SPELLINGS.curl(commandOf(operation, true))).toMatch(/token-of.*hunter2/s);
});

test('a host follows only its credentials, from its own site and endpoint, and keeps its twin’s marks', () => {
  const example = seen({ query: '{ a }' });
  const headerNames = offerOf(example).headers.map(({ name }) => name);
  const twin = { ...newHost(), endpoint: ENDPOINT, production: true };
  const host = hostFromTab(example, { headerNames, follows: true, cookies: false, production: false }, [
    twin,
  ]);
  expect(host).toMatchObject({
    production: true,
    headers: [{ name: 'x-tenant' }],
    signIn: { headerNames: ['authorization'] },
  });
  expect(tokenFor(host, example).headers).toEqual([{ name: 'authorization', value: `Bearer ${TOKEN}` }]);
  for (const other of [{ origin: 'https://app.test:8443' }, { endpoint: `${ENDPOINT}/2` }, { headers: [] }])
    expect(tokenFor(host, { ...example, ...other })).toBeUndefined();
});

test('finds records by their type or their query, and takes no other object for one', async () => {
  const { writer } = await sessionOf(`
    type Tag { id: ID!, name: String } type Post { id: ID!, title: String, tags: [Tag!]! }
    type Query { posts: [Post!]!, tags: [Tag!]! }`);
  const data = {
    posts: [
      { id: '1', title: 'Hello', tags: [{ id: '7' }, { __typename: 'Tag', id: '8', name: 'News' }] },
      { title: 'No key' },
    ],
  };
  expect(
    recordsInAnswer(writer.model, data).map(({ collection, key, label }) => [collection.id, key.id, label]),
  ).toEqual([
    ['posts', '1', 'Hello'],
    ['tags', '8', 'News'],
  ]);
});
