import { expect, test } from 'vitest';
import { hostFile } from '../support/hostFile';
import { startMockHost } from '../support/mockHost';
import { startOAuthServer } from '../support/oauthServer';
import { runGraphdeck } from '../support/runCommand';
import { SIGN_IN, TODOS, todoList } from '../support/schemas/todos';
import { forThisTest } from '../support/servers';

const DELETE = 'mutation { deleteTodo(id: 1) { id } }';

async function setUp(settings) {
  const { todos, rootValue } = todoList();
  const api = await forThisTest(startMockHost(TODOS, rootValue));
  const config = await hostFile({ endpoint: api.endpoint, ...settings });
  const command = ([name, ...args], options?, endpoint = api.endpoint) =>
    runGraphdeck([name, endpoint, ...args, '--config', config], options).exited;
  return { api, todos, command };
}

test('a read-only host refuses every write, under any spelling of its address', async () => {
  const { api, command } = await setUp({ readOnly: true });
  const refused = { status: 2, stderr: expect.stringContaining('Shop is read-only') };
  expect(await command(['import', 'todos', '-', '--yes'], { input: 'id,done\n1,true' })).toMatchObject(
    refused,
  );
  expect(await command(['run', '-'], { input: DELETE }, `localhost:${api.port}`)).toMatchObject(refused);
  expect(await command(['import', 'todos', '-', '--dry-run'], { input: 'id,done\n1,true' })).toMatchObject({
    status: 0,
  });
  expect(api.mutations()).toEqual([]);
});

test('a production host needs --yes for a mutation', async () => {
  const { todos, command } = await setUp({ production: true });
  expect(await command(['run', '-'], { input: DELETE })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('is production'),
  });
  expect(todos).toHaveLength(3);
  expect(await command(['run', '-', '--yes'], { input: DELETE })).toMatchObject({ status: 0 });
  expect(todos).toHaveLength(2);
});

test('signs in with secrets from the environment, and never with those in the file', async () => {
  const { api, command } = await setUp({
    signIn: SIGN_IN,
    headers: [{ name: 'X-Api-Key', value: 'from-the-file' }],
  });
  const { status, stderr } = await command(['export', 'todos']);
  expect([status, api.requests]).toEqual([2, []]);
  expect(stderr).toContain(
    'GRAPHDECK_VARIABLE_EMAIL and GRAPHDECK_VARIABLE_PASSWORD and GRAPHDECK_HEADER_X_API_KEY',
  );

  const env = {
    GRAPHDECK_VARIABLE_EMAIL: 'a',
    GRAPHDECK_VARIABLE_PASSWORD: 'right-password',
    GRAPHDECK_HEADER_X_API_KEY: 'key',
  };
  expect(await command(['export', 'todos'], { env })).toMatchObject({ status: 0 });
  expect(api.requests.at(-1).headers).toMatchObject({
    authorization: 'Bearer token-number-1',
    'x-api-key': 'key',
  });
});

test('an OAuth approval is carried by its refresh token', async () => {
  const server = await forThisTest(startOAuthServer('http://127.0.0.1/approved'));
  const { endpoint } = server.api;
  const signIn = {
    type: 'oauth',
    grant: 'authorization code',
    authorizationUrl: `${server.issuer}/auth`,
    tokenUrl: `${server.issuer}/token`,
    clientId: 'deck',
    clientSecret: '',
    secretIn: 'header',
    scope: 'offline_access',
    audience: '',
  };
  const args = ['run', endpoint, '-', '--config', await hostFile({ endpoint, signIn })];
  const env = { GRAPHDECK_REFRESH_TOKEN: await server.approved() };
  const { stdout } = await runGraphdeck(args, { input: '{ me }', env }).exited;
  expect([JSON.parse(stdout), server.grants]).toEqual([{ data: { me: 'ada' } }, ['refresh_token']]);
});

test('a header on the command line takes the place of the sign-in', async () => {
  const { api, command } = await setUp({ signIn: { type: 'bearer', token: '' } });
  expect(await command(['export', 'todos', '--header', 'authorization: Bearer mine'])).toMatchObject({
    status: 0,
  });
  expect(api.requests.at(-1).headers.authorization).toBe('Bearer mine');
});

test('a file for another endpoint lends neither its marks nor its sign-in', async () => {
  const { api, command } = await setUp({
    endpoint: 'https://shop.example/graphql',
    readOnly: true,
    signIn: { type: 'bearer', token: '' },
  });
  const env = { GRAPHDECK_BEARER_TOKEN: 'for-the-shop' };
  expect(await command(['run', '-'], { input: DELETE, env })).toMatchObject({ status: 0 });
  expect(api.requests[0].headers).not.toHaveProperty('authorization');
});
