import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { commandFetch } from '@/cli/host/commandFetch';
import { startFront } from '@/tests/support/front';
import { startMockHost } from '@/tests/support/mockHost';
import { runGraphdeck } from '@/tests/support/runCommand';
import { forThisTest } from '@/tests/support/servers';

/** A proxy that tunnels every connection to one local port. */
async function proxyTo(port: string) {
  const asked = [];
  const server = createServer().on('connect', (request, client) => {
    asked.push(request.url);
    const upstream = connect(Number(port), '127.0.0.1', () => client.write('HTTP/1.1 200 OK\r\n\r\n'));
    for (const socket of [client, upstream]) socket.on('error', () => socket.destroy());
    client.pipe(upstream).pipe(client);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { asked, address: `127.0.0.1:${server.address().port}` };
}

function hello(endpoint, env) {
  const noProxies = { http_proxy: undefined, https_proxy: undefined, no_proxy: undefined, NO_PROXY: '' };
  return runGraphdeck(['run', endpoint, '-'], {
    input: '{hello}',
    env: { ...noProxies, NODE_TLS_REJECT_UNAUTHORIZED: '0', ...env },
  }).exited;
}

test('goes through HTTPS_PROXY, unless NO_PROXY names the host or it is this machine’s own plain server', async () => {
  const host = await forThisTest(startMockHost());
  const { endpoint } = await forThisTest(startFront(host, 'HTTP/1.1 over TLS'));
  const { asked, address } = await proxyTo(new URL(endpoint).port);
  const results = [
    await hello(endpoint, { HTTPS_PROXY: address }),
    await hello(endpoint, { HTTPS_PROXY: `http://${address}`, NO_PROXY: '127.0.0.1' }),
    await hello(host.endpoint, { HTTP_PROXY: address }),
  ];
  expect(results.map(({ status }) => status)).toEqual([0, 0, 0]);
  expect(asked).toEqual([new URL(endpoint).host]);
});

test('waits for an answer that takes an hour, where Node’s own fetch gives up', async () => {
  const host = await forThisTest(startMockHost());
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => vi.useRealTimers());
  host.intercept = async () => void (await vi.advanceTimersByTimeAsync(3_600_000));
  const init = {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: '{"query":"{hello}"}',
  };
  await expect(fetch(host.endpoint, init)).rejects.toMatchObject({
    cause: { code: 'UND_ERR_HEADERS_TIMEOUT' },
  });
  expect(await (await commandFetch(host.endpoint, init)).json()).toEqual({ data: { hello: 'world' } });
});

test('refuses an answer that is not UTF-8, whose text could otherwise be written back garbled', async () => {
  const host = await forThisTest(startMockHost());
  host.intercept = (_request, response) => response.end(Buffer.from('{"data":{"hello":"Zoë"}}', 'latin1'));
  expect(await hello(host.endpoint, {})).toMatchObject({
    status: 3,
    stdout: '',
    stderr: expect.stringContaining('parse error: Line 1 is not UTF-8'),
  });
});
