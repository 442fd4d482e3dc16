import { once } from 'node:events';
import { beforeEach, describe, expect, it } from 'vitest';
import { isAbort } from '@/lib/values/failure';
import { type MockHost, startMockHost } from '../../support/mockHost';
import { failureFrom, sendTo } from '../../support/sendTo';

const HELLO = { document: '{ hello }' };
const HTML = { 'content-type': 'text/html' };

let host: MockHost;
beforeEach(async () => {
  host = await startMockHost();
  return host.close;
});

function failureFor(...answer: Parameters<MockHost['answerWith']>) {
  host.answerWith(...answer);
  return failureFrom(sendTo(host.endpoint)(HELLO));
}

describe('a server error', () => {
  it.each(['application/json', 'application/graphql-response+json', 'text/plain'])(
    'keeps the GraphQL errors of a 400 sent as %s',
    async (type) => {
      const failure = await failureFor(400, '{"errors":[{"message":"No such field"}]}', {
        'content-type': type,
      });
      expect(failure).toMatchObject({
        kind: 'server error',
        status: 400,
        errors: [{ message: 'No such field' }],
      });
    },
  );

  it('is one even when the body has data', async () => {
    expect(await failureFor(500, '{"data":{"hello":"x"}}')).toMatchObject({
      kind: 'server error',
      status: 500,
    });
  });

  it('keeps the start of any other body', async () => {
    const failure = await failureFor(502, `<h1>Bad gateway</h1>${' '.repeat(9000)}`, HTML);
    expect(failure).toMatchObject({ kind: 'server error', status: 502, contentType: 'text/html' });
    expect(failure.body).toMatch(/^<h1>Bad gateway<\/h1> {1980}$/);
    expect(failure.hints.join()).toMatch(/sign in/);
  });

  it.each([301, 302, 307])('is what a %i redirect is, and it is not followed', async (status) => {
    const failure = await failureFor(status, '', { location: '/gql/' });
    expect(failure).toMatchObject({
      kind: 'server error',
      message: expect.stringContaining('redirect to /gql/'),
    });
    expect(failure.hints.join()).toMatch(/trailing slash.*https.*sign-in page/);
    expect(host.requests).toHaveLength(1);
  });
});

it.each(['{}', '[]', 'null', '"ok"', '{"errors":[]}', '{"data":[1]}'])(
  'calls %s an empty response',
  async (body) => {
    expect(await failureFor(200, body)).toMatchObject({
      kind: 'empty response',
      message: expect.stringContaining('may not be a GraphQL endpoint'),
    });
  },
);

it('calls a sign-in page a parse error, with its type, its text and a hint', async () => {
  const failure = await failureFor(200, '<form>Sign in</form>', HTML);
  expect(failure).toMatchObject({
    kind: 'parse error',
    status: 200,
    contentType: 'text/html',
    body: '<form>Sign in</form>',
  });
  expect(failure.hints.join()).toMatch(/sign in/);
});

it('refuses an answer nested 10,000 deep by name', async () => {
  const failure = await failureFor(200, `{"data":${'['.repeat(10_000)}${']'.repeat(10_000)}}`);
  expect(failure).toMatchObject({
    kind: 'parse error',
    message: expect.stringContaining('nested more than 256 deep'),
  });
});

describe('a network error', () => {
  it('names the cause and the likely ones', async () => {
    await host.close();
    const failure = await failureFrom(sendTo(host.endpoint)(HELLO));
    expect(failure).toMatchObject({
      kind: 'network error',
      message: expect.stringContaining('ECONNREFUSED'),
    });
    expect(failure.hints.join()).toMatch(/untrusted certificate/);
  });

  it('is what a connection dropped in mid-answer is', async () => {
    host.intercept = (_request, response) => response.write('{"data":', () => response.destroy());
    expect(await failureFrom(sendTo(host.endpoint)(HELLO))).toMatchObject({ kind: 'network error' });
    expect(host.requests).toHaveLength(1);
  });
});

it('gives GraphQL errors with their paths, beside the partial data', async () => {
  host.answerWith(
    200,
    '{"data":{"a":1,"b":null},"errors":[{"message":"Forbidden","path":["b"]},"odd",{"message":{"x":1}}]}',
  );
  const { result } = await sendTo(host.endpoint)(HELLO);
  expect(result).toEqual({
    data: { a: 1, b: null },
    errors: [{ message: 'Forbidden', path: ['b'] }, { message: 'odd' }, { message: '{"x":1}' }],
  });
});

it('does not take an abort for a failure, and closes the request', async () => {
  const abort = new AbortController();
  let closed: Promise<unknown>;
  host.intercept = (_request, response) => {
    closed = once(response, 'close');
    abort.abort();
    return true;
  };
  await expect(sendTo(host.endpoint)(HELLO, abort.signal)).rejects.toSatisfy(isAbort);
  await closed;
});

it.each([200, 401])('masks the credentials that a %i answer echoes', async (status) => {
  const headers = {
    authorization: `Basic ${btoa('ada:hunter2!')}`,
    cookie: 'sid=c00kie-value',
    'x-api-key': 'k3y/value',
    'x-tenant': 'acme',
  };
  const echo = `${Object.values(headers)} hunter2! c00kie-value k3y%2Fvalue`;
  host.answerWith(status, JSON.stringify({ errors: [{ message: echo, extensions: { echo } }] }));
  const shown = JSON.stringify(
    await sendTo(host.endpoint, { headers })(HELLO).then(
      ({ result }) => result,
      (error) => error.failure,
    ),
  );
  expect(shown).not.toMatch(/hunter2|c00kie|k3y|YWRh/);
  expect(shown).toContain('acme');
});
