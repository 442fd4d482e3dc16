import { sql } from 'drizzle-orm';
import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { remoteDatabase } from '@/server/database/remote';
import { startHandler } from '@/tests/server/support/startHandler';
import { socketClient, subscribe } from '@/tests/server/support/subscribe';
import { startPgBouncer } from '@/tests/support/pgbouncer';
import { runSql, startPostgres } from '@/tests/support/postgres';
import { forThisTest, serverFor } from '@/tests/support/servers';

const CHANGES = 'subscription { noteChanged { node { body } } }';
const WRITE = 'mutation { updateNote(id: 1, patch: { body: "heard" }) { body } }';

const postgres = serverFor(startPostgres);
beforeAll(() =>
  runSql(
    postgres.url,
    `create table notes (id integer primary key, body text);
    insert into notes select generate_series(1, 40);
    create view naps as select pg_sleep(60)::text as nap`,
  ),
);

test('many requests share the few sessions of a pooler in transaction mode', async () => {
  const { url } = await forThisTest(startPgBouncer(postgres.url, 'transaction', 2));
  const api = await startHandler({ url });
  const write = 'mutation($id: Int!, $body: String) { updateNote(id: $id, patch: { body: $body }) { id } }';
  await Promise.all(
    Array.from({ length: 40 }, async (_, index) => {
      const note = { id: index + 1, body: `note ${index}` };
      await api.get(write, note);
      expect(await api.get('query($id: Int!) { note(id: $id) { id body } }', note)).toEqual(note);
    }),
  );
});

test('nothing stays on a pooled session, not even from a subscription, which is refused', async () => {
  const { url } = await forThisTest(startPgBouncer(postgres.url, 'transaction', 1));
  const api = await startHandler({ url });
  await api.get(WRITE);
  await api.get('{ notes { totalCount } }');
  const outcome = await socketClient(api.endpoint)
    .iterate({ query: CHANGES })
    .next()
    .catch((errors) => errors);
  expect(JSON.stringify(outcome)).toContain('--direct-url');
  expect(
    await runSql(
      url,
      `select (select count(*)::int from pg_prepared_statements) as prepared, array(select pg_listening_channels()) as channels,
        current_setting('statement_timeout') as timeout, current_setting('transaction_read_only') as "readOnly"`,
    ),
  ).toEqual([{ prepared: 0, channels: [], timeout: '0', readOnly: 'off' }]);
});

test.each([
  ['transaction', () => postgres.url],
  ['session', () => undefined],
] as const)('a subscription works beside a pooler in %s mode', async (mode, directUrl) => {
  const { url } = await forThisTest(startPgBouncer(postgres.url, mode, 20));
  const [reader, writer] = [await startHandler({ url, directUrl: directUrl() }), await startHandler({ url })];
  const { events } = await subscribe('SSE', reader.endpoint, CHANGES, () => writer.get(WRITE));
  expect(events[0]).toEqual({ node: { body: 'heard' } });
});

test('a statement is cancelled through a pooler', async () => {
  const { url } = await forThisTest(startPgBouncer(postgres.url, 'transaction'));
  const database = remoteDatabase(url, { write: false, statementMs: 60_000 });
  onTestFinished(database.close);
  const sleeping = () => runSql(postgres.url, "select from pg_stat_activity where wait_event = 'PgSleep'");
  const leaving = new AbortController();
  const reading = database.read(sql`select nap from naps`, leaving.signal).catch(() => 'stopped');
  await expect.poll(sleeping).toHaveLength(1);
  leaving.abort();
  await expect.poll(sleeping).toEqual([]);
  expect(await reading).toBe('stopped');
});
