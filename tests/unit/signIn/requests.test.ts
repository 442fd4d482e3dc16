import { describe, expect, it } from 'vitest';
import { authorize } from '@/lib/session/signIn/authorize';
import { requestToken } from '@/lib/session/signIn/requestToken';
import { runOperation } from '@/lib/session/signIn/runOperation';
import { newOAuthSignIn, newOperationSignIn } from '@/lib/session/signIn/settings';
import { startMockHost } from '../../support/mockHost';
import { forThisTest } from '../../support/servers';

const { signal } = new AbortController();
const JSON_TYPE = { 'content-type': 'application/json' };
const failureOf = (promise) => promise.then(expect.unreachable, (error) => error.failure);

async function answering(status, body, headers = {}) {
  const server = await forThisTest(startMockHost());
  server.answerWith(status, JSON.stringify(body), { ...JSON_TYPE, ...headers });
  return server;
}

describe('a sign-in operation', () => {
  const run = ({ endpoint }, settings = {}) =>
    runOperation(
      {
        ...newOperationSignIn(),
        document: 'query ($password: String!) { login(password: $password) { token } }',
        variables: { password: 'hunter2' },
        tokenAt: 'login.token',
        ...settings,
      },
      { endpoint, headers: {}, useGet: true, cookies: false, client: null },
      fetch,
      signal,
    );
  const fromHeader = { tokenIn: 'header', tokenAt: 'X-Auth' };

  it('goes as POST on a host that sends queries as GET', async () => {
    const server = await answering(
      200,
      { data: { login: { token: 'in-result' } } },
      { 'x-auth': 'in-header' },
    );
    const tokens = [
      await run(server),
      await run(server, { tokenAt: 'data.login.token' }),
      await run(server, fromHeader),
    ];
    expect(tokens.map(({ value }) => value)).toEqual(['in-result', 'in-result', 'in-header']);
    expect(server.requests.map(({ method }) => method)).toEqual(['POST', 'POST', 'POST']);
  });

  it('takes no guest’s token from a failed one, and masks the password', async () => {
    const login = { __typename: 'CredentialsError', message: 'hunter2 is wrong' };
    const server = await answering(200, { data: { login } }, { 'x-auth': 'guest' });
    expect(await failureOf(run(server, fromHeader))).toEqual({ kind: 'refused', message: '•••• is wrong' });
  });

  it('names the path that held no token, and shows none of the answer', async () => {
    const server = await answering(200, { data: { login: { jwt: 'secret-token' } } });
    expect(await failureOf(run(server))).toEqual({
      kind: 'refused',
      message: 'The answer has no token at login.token.',
    });
  });
});

describe('a token request', () => {
  const client = { ...newOAuthSignIn('authorization code'), clientId: 'deck', clientSecret: 'p:ss word' };
  const ask = ({ endpoint }, settings = {}) =>
    requestToken(
      { ...client, tokenUrl: endpoint, ...settings },
      { grant_type: 'refresh_token', refresh_token: 'old-refresh' },
      fetch,
      signal,
    );

  it('carries the secret in one place only', async () => {
    const server = await answering(200, { access_token: 'a', refresh_token: 'r' });
    expect(await ask(server)).toMatchObject({ value: 'a', refreshToken: 'r', expiresAt: null });
    await ask(server, { secretIn: 'body' });
    expect(server.requests.map(({ headers, text }) => [headers.authorization, text])).toEqual([
      [`Basic ${btoa('deck:p%3Ass%20word')}`, 'grant_type=refresh_token&refresh_token=old-refresh'],
      [
        undefined,
        'grant_type=refresh_token&refresh_token=old-refresh&client_id=deck&client_secret=p%3Ass+word',
      ],
    ]);
  });

  it('follows no redirect', async () => {
    const elsewhere = await answering(200, { access_token: 'a' });
    const server = await answering(307, {}, { location: elsewhere.endpoint });
    expect((await failureOf(ask(server))).message).toMatch(/redirect/);
    expect(elsewhere.requests).toEqual([]);
  });

  it('reports the server’s reason without any secret', async () => {
    const server = await answering(400, {
      error: 'invalid_grant',
      error_description: 'old-refresh, p:ss word or p%3Ass+word',
    });
    expect((await failureOf(ask(server))).message).toBe(
      'The server answered invalid_grant: ••••, •••• or ••••.',
    );
  });
});

it.each([
  [() => 'code=c&state=another', /another request/],
  [(state) => `error=access_denied&state=${state}`, /access_denied/],
])('takes no code from a wrong answer to an authorisation: %#', async (reply, problem) => {
  const signIn = { ...newOAuthSignIn('authorization code'), authorizationUrl: 'https://auth.example/go' };
  const redirectUrl = 'https://extension.example/';
  const open = async (url) => `${redirectUrl}?${reply(new URL(url).searchParams.get('state'))}`;
  await expect(authorize(signIn, { redirectUrl, open })).rejects.toThrow(problem);
});
