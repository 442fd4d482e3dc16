import { expect, test } from 'vitest';
import { startLiveHost } from '../support/liveHost';
import { runGraphdeck } from '../support/runCommand';
import { forThisTest } from '../support/servers';

const PATIENCE = { timeout: 30_000 };

function subscribe(api, { token = api.token, input = 'subscription { said }' } = {}) {
  return runGraphdeck(['run', api.endpoint, '-', '--header', `Authorization: Bearer ${token}`], { input });
}

test.each([
  ['WebSocket', {}],
  ['SSE', { sockets: false }],
  ['multipart HTTP', { sockets: false, multipart: true }],
])('run prints events over %s as lines, through a lost connection', async (protocol, speaks) => {
  const api = await forThisTest(startLiveHost(speaks));
  const { output, exited } = subscribe(api);
  await expect.poll(api.listeners, PATIENCE).toBe(1);
  api.say('one\nline');
  await expect.poll(() => output.stdout, PATIENCE).not.toBe('');
  api.drop();
  await expect.poll(() => [api.subscriptions, api.listeners()], PATIENCE).toEqual([2, 1]);
  api.say('two');
  api.complete();

  expect(await exited).toEqual({
    status: 0,
    stdout: '{"data":{"said":"one\\nline"}}\n{"data":{"said":"two"}}\n',
    stderr: expect.stringMatching(`^Listening over ${protocol}.\n.*Events are being missed`),
  });
});

test('a refused subscription ends with its kind and status', async () => {
  const api = await forThisTest(startLiveHost());
  const [unknown, forbidden] = await Promise.all([
    subscribe(api, { input: 'subscription { nope }' }).exited,
    subscribe(api, { token: 'wrong' }).exited,
  ]);
  expect(unknown).toMatchObject({ status: 1, stderr: expect.stringMatching(/graphql error.*\n.*"nope"/) });
  expect(forbidden).toMatchObject({ status: 3, stderr: expect.stringMatching(/^server error.*4403/) });
});

test('errors beside the payload of a part end a multipart subscription', async () => {
  const api = await forThisTest(startLiveHost({ sockets: false, multipart: true }));
  const { exited } = subscribe(api);
  await expect.poll(api.listeners, PATIENCE).toBe(1);
  api.say('fatal');
  expect(await exited).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('The subgraph is gone'),
  });
});
