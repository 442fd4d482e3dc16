import { once } from 'node:events';
import { connect } from 'node:net';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { clientFor } from '@/tests/server/support/client';
import { runServe } from '@/tests/server/support/command';
import { startHandler } from '@/tests/server/support/startHandler';
import { socketClient } from '@/tests/server/support/subscribe';
import { freePort, runSql, startPostgres } from '@/tests/support/postgres';
import { runGraphdeck } from '@/tests/support/runCommand';
import { serverFor } from '@/tests/support/servers';

const NAP = '{ naps { nodes { nap } } }';

const postgres = serverFor(startPostgres);
const sleeping = () => runSql(postgres.url, "select from pg_stat_activity where wait_event = 'PgSleep'");
const napAt = (endpoint: string, signal?: AbortSignal) =>
  fetch(`${endpoint}?query=${NAP}`, { signal }).catch(() => {});

beforeAll(() =>
  runSql(
    postgres.url,
    `create table notes (id integer primary key, body text);
    insert into notes values (1);
    create view naps as select pg_sleep(600)::text as nap`,
  ),
);

test('requests whose clients left are cancelled, and health answers while they fill the pool', async () => {
  const api = await startHandler({ url: postgres.url, limits: { statementMs: 600_000 } });
  const leaving = new AbortController();
  for (let count = 0; count < 14; count++) void napAt(api.endpoint, leaving.signal);
  await expect.poll(sleeping).toHaveLength(10);
  expect((await fetch(new URL('/health', api.endpoint))).status).toBe(200);
  leaving.abort();
  await expect.poll(sleeping).toEqual([]);
  expect(await api.get('{ notes { totalCount } }')).toEqual({ totalCount: 1 });
});

test('a query on a socket is cancelled when its client gives it up', async () => {
  const api = await startHandler({ url: postgres.url, limits: { statementMs: 600_000 } });
  const stop = socketClient(api.endpoint).subscribe({ query: NAP }, { next() {}, error() {}, complete() {} });
  await expect.poll(sleeping).toHaveLength(1);
  stop();
  await expect.poll(sleeping).toEqual([]);
});

test('SIGTERM ends the server despite a half-sent body and a slow query, which it cancels', async () => {
  const server = runServe([postgres.url, '--port', '0', '--max-statement-ms', '600000']);
  const endpoint = await server.endpoint();
  const socket = connect(Number(new URL(endpoint).port), '127.0.0.1').on('error', () => {});
  onTestFinished(() => void socket.destroy());
  await once(socket, 'connect');
  socket.write(
    'POST /graphql HTTP/1.1\r\nhost: localhost\r\ncontent-type: application/json\r\ncontent-length: 99\r\n\r\n{',
  );
  void napAt(endpoint);
  await expect.poll(sleeping).toHaveLength(1);

  expect((await server.stop('SIGTERM')).status).toBe(0);
  await expect.poll(sleeping).toEqual([]);
});

test.each(['websocket', 'sse'])(
  'a subscription over %s goes on when the server is started again',
  async (protocol) => {
    const args = [postgres.url, '--write', '--port', String(await freePort())];
    const first = runServe(args);
    const endpoint = await first.endpoint();
    const { output } = runGraphdeck(['run', endpoint, '-', '--protocol', protocol], {
      input: 'subscription { noteChanged { node { body } } }',
    });
    const hears = (body: string) =>
      expect
        .poll(() =>
          clientFor(endpoint)
            .get(`mutation { updateNote(id: 1, patch: { body: "${body}" }) { id } }`)
            .then(() => output.stdout),
        )
        .toContain(`"body":"${body}"`);

    await hears('before');
    await first.stop('SIGINT');
    await runServe(args).endpoint();
    await hears('after');
    expect(output.stderr).toContain('Events are being missed');
  },
);
