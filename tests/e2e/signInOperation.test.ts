import { GraphQLError } from 'graphql';
import { useServer } from 'graphql-ws/use/ws';
import { expect, it } from 'vitest';
import { WebSocketServer } from 'ws';
import { newQuery } from '@/lib/features/workbench/query';
import { newOperationSignIn } from '@/lib/session/signIn/settings';
import { inEachBrowser } from '../support/browser/inEachBrowser';
import { startMockHost } from '../support/mockHost';
import { forThisTest } from '../support/servers';

const PASSWORD = 'correct horse';
const SDL = `
  input Credentials { email: String!, password: String! }
  type Session { token: String!, expiresIn: Int }
  type Query { me: String, locked: String }
  type Subscription { tick: Int }
  type Mutation { login(input: Credentials!): Session, pay: Int }
`;
const SIGN_IN = {
  ...newOperationSignIn(),
  document: 'mutation ($input: Credentials!) { login(input: $input) { token expiresIn } }',
  variables: { input: JSON.stringify({ email: 'ada@example.com', password: PASSWORD }) },
  tokenAt: 'login.token',
};

/** An API that accepts only the last token that it gave. */
async function startApi() {
  const state = { password: PASSWORD, token: undefined, signIns: 0, payments: 0 };
  const refuse = ({ headers }) =>
    new GraphQLError(`Who is ${headers.authorization}?`, { extensions: { code: 'UNAUTHENTICATED' } });
  const guarded = (resolve) => (_args, request) =>
    request.headers.authorization === `Bearer ${state.token}` ? resolve() : refuse(request);
  const api = await forThisTest(
    startMockHost(SDL, {
      login({ input: { password } }) {
        state.signIns++;
        if (password !== state.password) throw new Error(`${password} is not the password`);
        state.token = `session-${crypto.randomUUID()}`;
        return { token: state.token, expiresIn: 3600 };
      },
      me: guarded(() => 'ada'),
      pay: guarded(() => ++state.payments),
      locked: (_args, request) => refuse(request),
    }),
  );
  return Object.assign(state, {
    api,
    endpoint: api.endpoint,
    revoke: () => Object.assign(state, { token: undefined }),
  });
}

inEachBrowser('signing in with an operation', (extension) => {
  const read = async ({ id: hostId }, document = '{ me }', fresh = true) =>
    extension.call('read', { hostId, operation: { document }, fresh });
  const me = async (host) => (await read(host)).result.data.me;
  const stored = (area) =>
    extension.evaluate(async (name) => JSON.stringify(await chrome.storage[name].get()), area);

  it('finds the mutation, and signs in to a read-only production host with no trace in Changes or on disk', async () => {
    const server = await startApi();
    const screen = await extension.open('/hosts');
    await screen.fill('Host', server.endpoint);
    for (const box of ['Read-only', 'Production', 'Forget secrets when the browser closes'])
      await screen.click(box);
    await screen.choose('Method', 'Sign-in operation');
    await screen.click('Find it in the schema');
    await screen.fill('Email', 'ada@example.com');
    expect(await screen.valueOf('Path to the token')).toBe('login.token');
    await screen.click('Sign in');
    await screen.sees('Enter a value for $password.');

    await screen.fill('Password', 'wrong horse');
    await screen.click('Sign in');
    await screen.sees('•••• is not the password');
    await screen.fill('Password', PASSWORD);
    await screen.click('Connect');
    await screen.sees('Connected');
    await screen.sees('Signed in The token lasts until');
    await screen.seesNo('is not the password');

    const [host] = (await extension.call('hosts.list')).hosts;
    await extension.stopWorker();
    expect([await me(host), server.signIns]).toEqual(['ada', 2]);
    expect(await extension.call('changes.list', { hostId: host.id })).toEqual([]);
    expect(await stored('session')).toContain(server.token);
    expect(await stored('local')).not.toMatch(/session-|horse/);

    await extension.call('hosts.remove', { hostId: host.id });
    expect(await stored('session')).not.toMatch(/session-|horse/);
    expect(screen.errors).toEqual([]);
  });

  it('renews once for all who wait, before expiry and after a refusal, and never resends a mutation', async () => {
    const server = await startApi();
    const host = await extension.addHost(server.endpoint, { signIn: SIGN_IN });
    const many = () => Promise.all([me(host), me(host), me(host), me(host)]);
    await read(host, '{ cached: me }', false);
    expect((await read(host, '{ cached: me }', false)).fromCache).toBe(true);

    server.revoke();
    expect([await many(), server.signIns]).toEqual([['ada', 'ada', 'ada', 'ada'], 2]);
    expect((await read(host, '{ cached: me }', false)).fromCache).toBe(false);

    await extension.evaluate(async (key) => {
      const item = await chrome.storage.local.get(key);
      item[key].value.token.expiresAt = Date.now();
      await chrome.storage.local.set(item);
    }, `token:${host.id}`);
    const sent = server.api.requests.length;
    await many();
    expect([server.signIns, server.api.requests.length - sent]).toEqual([3, 5]);

    server.revoke();
    const consent = { endpoint: host.endpoint, confirmed: false };
    const pay = () =>
      extension.call('query.run', {
        hostId: host.id,
        consent,
        query: newQuery({ document: 'mutation { pay }' }),
        held: {},
      });
    await pay();
    expect([server.payments, server.signIns]).toEqual([0, 4]);
    await pay();
    expect(server.payments).toBe(1);
    const journal = await extension.call('changes.list', { hostId: host.id });
    expect(journal).toMatchObject([{ outcome: 'done' }, { outcome: 'failed', message: 'Who is ••••?' }]);

    for (const _time of [1, 2, 3]) {
      expect((await read(host, '{ locked }')).result.errors).toHaveLength(1);
      await me(host);
    }
    expect(server.signIns).toBe(5);
  });

  it('renews for a subscription, whether its socket is refused at once or later', async () => {
    const server = await startApi();
    const host = await extension.addHost(server.endpoint, { signIn: SIGN_IN });
    let refusesLate = false;
    const isKnown = ({ connectionParams }) =>
      JSON.stringify(connectionParams).includes(`Bearer ${server.token}`);
    async function* tick() {
      yield { tick: 1 };
    }
    const options = {
      schema: server.api.schema,
      roots: { subscription: { tick } },
      onConnect: (context) => refusesLate || isKnown(context),
      onSubscribe: (context) => (isKnown(context) ? undefined : [new GraphQLError('Not authenticated')]),
    };
    useServer(options, new WebSocketServer({ server: server.api.server }));
    const query = newQuery({ document: 'subscription { tick }', protocol: 'websocket' });
    const subscribe = () => extension.call('query.subscribe', { hostId: host.id, query, held: {} });

    server.revoke();
    await subscribe();
    expect(server.signIns).toBe(2);

    await me(host);
    refusesLate = true;
    server.revoke();
    // To the page that is a lost connection, which it makes again.
    await expect(subscribe()).rejects.toMatchObject({ failure: { kind: 'network error' } });
    expect(server.signIns).toBe(3);
    await subscribe();
  });

  it('tries a wrong password once, rides out an outage, and keeps a token from another origin', async () => {
    const [server, other] = [await startApi(), await startApi()];
    let host = await extension.addHost(server.endpoint, { signIn: SIGN_IN });
    server.revoke();
    server.api.intercept = ({ query }, response) => query.includes('login') && response.writeHead(503).end();
    await expect(me(host)).rejects.toThrow(/Could not sign in.*503/);
    server.api.intercept = undefined;
    expect(await me(host)).toBe('ada');

    Object.assign(server.revoke(), { password: 'changed', signIns: 0 });
    await Promise.allSettled([me(host), me(host), me(host)]);
    await extension.stopWorker();
    await expect(me(host)).rejects.toMatchObject({
      failure: { errors: [{ message: '•••• is not the password' }] },
    });
    expect(server.signIns).toBe(1);

    server.password = PASSWORD;
    host = await extension.call('hosts.save', host);
    expect(await me(host)).toBe('ada');

    host = await extension.call('hosts.save', { ...host, endpoint: other.endpoint });
    expect(await me(host)).toBe('ada');
    expect(other.api.requests.map(({ headers }) => headers.authorization)).toEqual([
      undefined,
      `Bearer ${other.token}`,
    ]);

    await extension.call('hosts.save', { ...host, signIn: { type: 'none' } });
    expect(await me(host)).toBeNull();
    expect(await stored('local')).not.toContain(other.token);
  });
});
