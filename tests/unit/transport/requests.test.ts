import { beforeEach, describe, expect, it } from 'vitest';
import { parseExact, stringifyExact } from '@/lib/values/exactJson';
import { type MockHost, startMockHost } from '../../support/mockHost';
import { failureFrom, sendTo } from '../../support/sendTo';

const ECHO = 'query Echo($value: JSON) { echo(value: $value) }';
const STORE = 'mutation Store($value: JSON) { store(value: $value) }';
const EXACT = '{"value":{"id":9007199254740993,"rate":7.10000000000000000000009,"price":1.50,"$num":"a"}}';

let host: MockHost;
beforeEach(async () => {
  const sdl =
    'scalar JSON type Query { echo(value: JSON): JSON } type Mutation { store(value: JSON): Boolean }';
  host = await startMockHost(sdl, { echo: ({ value }) => value, store: true });
  return host.close;
});

describe('a request', () => {
  it('is a POST of the name, the variables and the text as written', async () => {
    const document = `# a comment\n${ECHO}`;
    await sendTo(host.endpoint)({ document, variables: { value: 1 } });
    expect(host.requests[0]).toMatchObject({
      method: 'POST',
      headers: { 'content-type': 'application/json' },
    });
    expect(JSON.parse(host.requests[0].text)).toEqual({
      operationName: 'Echo',
      variables: { value: 1 },
      query: document,
    });
  });

  it('carries extensions only when there are any', async () => {
    await sendTo(host.endpoint)({ document: ECHO, extensions: { trace: true } });
    expect(JSON.parse(host.requests[0].text).extensions).toEqual({ trace: true });
  });

  it.each([false, true])('keeps every digit both ways (GET: %s)', async (useGet) => {
    const { result } = await sendTo(host.endpoint, { useGet })({
      document: ECHO,
      variables: parseExact(EXACT),
    });
    const [{ method, text, url }] = host.requests;
    expect(method).toBe(useGet ? 'GET' : 'POST');
    expect(useGet ? url.searchParams.get('variables') : text).toContain(EXACT);
    expect(stringifyExact({ value: result.data.echo })).toBe(EXACT);
  });

  it('never sends a mutation as GET, even beside a query', async () => {
    await sendTo(host.endpoint, { useGet: true })({ document: `${ECHO} ${STORE}`, operationName: 'Store' });
    expect(host.requests).toMatchObject([{ method: 'POST', operationName: 'Store' }]);
  });

  it('gives each sending of a mutation its own Idempotency-Key, and lets a typed one win', async () => {
    const send = sendTo(host.endpoint);
    await send({ document: STORE });
    await send({ document: STORE });
    await send({ document: STORE, variables: { value: new File(['a'], 'a.txt') } });
    await send({ document: `${STORE} ${ECHO}`, operationName: 'Echo' });
    await sendTo(host.endpoint, { headers: { 'idempotency-key': 'mine' } })({ document: STORE });

    const keys = host.requests.map(({ headers }) => headers['idempotency-key']);
    const quotedUuid = expect.stringMatching(/^"[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}"$/);
    expect(keys).toEqual([quotedUuid, quotedUuid, quotedUuid, undefined, 'mine']);
    expect(new Set(keys).size).toBe(5);
  });

  it.each(['destroy', 'resetAndDestroy'])(
    'is not sent again by Node when a reused connection is dropped (%s)',
    async (drop) => {
      const used = new WeakSet();
      host.intercept = (_request, { socket }) => {
        if (used.has(socket)) return socket[drop]();
        used.add(socket);
      };
      const send = sendTo(host.endpoint);
      let sent = 0;
      const sendUntilDropped = async () => {
        for (sent = 1; sent < 20; sent++) await send({ document: STORE });
      };
      expect(await failureFrom(sendUntilDropped())).toMatchObject({ kind: 'network error' });
      expect(host.mutations()).toHaveLength(sent);
    },
  );

  it('names the client unless that is off, and lets a typed header win', async () => {
    const client = { name: 'graphdeck', version: '1.2.3' };
    await sendTo(host.endpoint, { client })({ document: ECHO });
    await sendTo(host.endpoint)({ document: ECHO });
    await sendTo(host.endpoint, { client, headers: { 'apollographql-client-name': 'mine' } })({
      document: ECHO,
    });
    const sent = host.requests.map(({ headers }) => [
      headers['apollographql-client-name'],
      headers['apollographql-client-version'],
    ]);
    expect(sent).toEqual([
      ['graphdeck', '1.2.3'],
      [undefined, undefined],
      ['mine', '1.2.3'],
    ]);
  });

  it('sends files at any depth, beside exact numbers', async () => {
    const value = {
      ...parseExact('{"id":9007199254740993,"7":null}'),
      front: new File(['F'], 'front.png'),
      pages: [new File(['P'], 'p.pdf')],
    };
    value.$7 = new File(['7'], 'seven.txt');
    await sendTo(host.endpoint)({ document: STORE, variables: { value } });

    const [{ headers, text, variables }] = host.requests;
    expect(headers['apollo-require-preflight']).toBe('true');
    expect(text).toContain(
      '{"1":["variables.value.7"],"2":["variables.value.front"],"3":["variables.value.pages.0"]}',
    );
    expect(text).toContain('"id":9007199254740993,');
    expect([await variables.value.front.text(), variables.value.pages[0].name]).toEqual(['F', 'p.pdf']);
  });

  it('is not joined to a like one in flight', async () => {
    const send = sendTo(host.endpoint);
    await Promise.all([send({ document: ECHO }), send({ document: ECHO })]);
    expect(host.requests).toHaveLength(2);
  });

  it.each([
    [`${ECHO} ${STORE}`, undefined, /several operations. Name the one to run: Echo, Store/],
    [`${ECHO} mutation Echo { store }`, 'Echo', /several operations named Echo/],
    [ECHO, 'Other', /no operation named Other/],
    ['{ echo', undefined, /Syntax Error.*line 1, column 7/],
  ])('is refused unsent when it is unclear what would run: %s', async (document, operationName, message) => {
    expect(await failureFrom(sendTo(host.endpoint)({ document, operationName }))).toMatchObject({
      kind: 'invalid input',
      message: expect.stringMatching(message),
    });
    expect(host.requests).toEqual([]);
  });
});

it('gives an answer with its status, headers, size and timing', async () => {
  host.answerWith(203, '{"data":{"echo":1},"extensions":{"cost":1.0}}', { 'x-request-id': 'r1' });
  const answer = await sendTo(host.endpoint)({ document: ECHO });
  expect(answer).toMatchObject({
    status: 203,
    bytes: 45,
    fromCache: false,
    result: { extensions: { cost: { $num: '1.0' } } },
  });
  expect(answer.headers).toContainEqual(['x-request-id', 'r1']);
  expect(answer.durationMs).toBeGreaterThan(0);
});
