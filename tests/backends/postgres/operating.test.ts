import { sql } from 'drizzle-orm';
import { Hono } from 'hono';
import pg from 'pg';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { createHandler, type HandlerOptions } from '@/server';
import { remoteDatabase } from '@/server/database/remote';
import { clientFor } from '@/tests/server/support/client';
import { runServe } from '@/tests/server/support/command';
import { startHandler } from '@/tests/server/support/startHandler';
import { subscribe, TRANSPORTS } from '@/tests/server/support/subscribe';
import { type Postgres, runSql, startPostgres } from '@/tests/support/postgres';

const PATIENCE = { timeout: 20_000 };
const CHANGES = 'subscription { noteChanged { node { body } } }';
const write = (body: string) => `mutation { updateNote(id: 1, patch: { body: "${body}" }) { body } }`;

let postgres: Postgres;
let url: string;

beforeAll(async () => {
  postgres = await startPostgres();
  url = await postgres.createDatabase('office');
  await runSql(
    url,
    `
    create table notes (id integer primary key, body text, secret text, stamped timestamp default now());
    insert into notes values (1, 'first'), (2, 'hidden');
    create table salaries (id integer primary key);
    create view naps as select pg_sleep(60)::text as nap;
    create schema archive;
    create table archive.notes (id integer primary key);

    create role clerk login password 'clerk';
    grant select (id, body), update (body) on notes to clerk;
    alter table notes enable row level security;
    create policy only_the_first on notes using (id = 1);`,
  );
});
afterAll(() => postgres?.close());

const start = (options: HandlerOptions = {}) => startHandler({ url, ...options });

/** Starts a write that waits on a lock, until `release` is called. */
async function blockedWrite(endpoint: string, body: string) {
  const holder = new pg.Client(url);
  await holder.connect();
  await holder.query('begin; select from notes for update');
  const answer = clientFor(endpoint).get(write(body));
  await expect.poll(() => runSql(url, 'select from pg_locks where not granted'), PATIENCE).toHaveLength(1);
  return { answer, release: () => holder.end() };
}

describe('safety', () => {
  test('without write, the database itself refuses one', async () => {
    const database = remoteDatabase(url, { write: false, statementMs: 30_000 });
    onTestFinished(database.close);
    await expect(database.transaction(({ run }) => run(sql`delete from notes`))).rejects.toThrow(
      'read-only transaction',
    );
  });

  test('lookups that share a round trip each get their own row, or their own error', async () => {
    const database = remoteDatabase(url, { write: true, statementMs: 30_000 });
    onTestFinished(database.close);
    const lookUp = async (id) =>
      (
        await database.lookUp(
          sql`select id, now(), current_setting('transaction_read_only') from notes where id = ${id}`,
        )
      )[0];

    const [second, none, first] = await Promise.all(['2', '3', '1'].map(lookUp));
    // now() is the start of a transaction.
    expect([second, none, first]).toEqual([['2', first[1], 'on'], undefined, ['1', second[1], 'on']]);

    const outcomes = await Promise.all(
      ['1', 'x', '2'].map((id) => lookUp(id).then(([found]) => found, String)),
    );
    expect(outcomes).toEqual([
      '1',
      expect.stringContaining('invalid input syntax for type integer: "x"'),
      '2',
    ]);

    const many = Array.from({ length: 45 }, (_id, index) => String((index % 2) + 1));
    expect((await Promise.all(many.map(lookUp))).map(([id]) => id)).toEqual(many);
  });

  test('a slow statement is cancelled, and the next one runs', async () => {
    const api = await start({ limits: { statementMs: 2000 } });
    expect(await api.failure('{ naps { nodes { nap } } }')).toMatchObject({
      code: 'LIMIT_EXCEEDED',
      message: expect.stringContaining('at most 2000 ms'),
    });
    expect(await api.get('{ notes { totalCount } }')).toEqual({ totalCount: 2 });
  });

  test('a role is served only what it may read and write', async () => {
    const api = await start({ url: url.replace(/\/\/.*@/, '//clerk:clerk@') });
    expect(api.notes).toEqual(
      expect.arrayContaining([
        'Left out naps, salaries, archive.notes: no permission to read.',
        'Left out notes.secret: no permission to read.',
      ]),
    );
    expect(await api.get('{ __type(name: "Mutation") { fields { name } } }')).toEqual({
      fields: [{ name: 'updateNote' }, { name: 'updateManyNotes' }],
    });
    expect(await api.get(write('by the clerk'))).toEqual({ body: 'by the clerk' });
    expect(await api.get('{ notes { nodes { id } } }')).toEqual({ nodes: [{ id: 1 }] });
  });

  test('a create names only the columns that it was given, and always its own schema', async () => {
    await runSql(
      url,
      `
      create role porter login password 'porter';
      create table parcels (id integer primary key, weight integer default 7, "getSQL" text);
      grant select, insert (id, "getSQL") on parcels to porter;
      create schema porter authorization porter;
      create table porter.parcels (id integer primary key)`,
    );
    onTestFinished(() => runSql(url, 'drop table parcels; drop schema porter cascade'));
    const api = await start({ url: url.replace(/\/\/.*@/, '//porter:porter@'), schemas: ['public'] });
    expect(
      await api.get('mutation { createParcel(input: { id: 1, getSql: "a" }) { weight getSql } }'),
    ).toEqual({
      weight: 7,
      getSql: 'a',
    });
  });

  test('nothing is committed if the statement that goes with the commit fails', async () => {
    const database = remoteDatabase(url, { write: true, statementMs: 30_000 });
    onTestFinished(database.close);
    const writing = database.transaction(async ({ run, beforeCommit }) => {
      await run(sql`insert into salaries values (1)`);
      beforeCommit(sql`select 1 / 0`);
    });
    await expect(writing).rejects.toThrow('division by zero');
    expect(await runSql(url, 'select from salaries')).toEqual([]);
  });

  test('only the schemas asked for are served, and a mistyped one is an error', async () => {
    const { fields } = await (await start({ schemas: ['archive'] })).get(
      '{ __type(name: "Query") { fields { name } } }',
    );
    expect(fields).toEqual([{ name: 'archiveNotes' }, { name: 'archiveNote' }]);
    await expect(start({ schemas: ['archiv'] })).rejects.toThrow('The schema "archiv" has no table');
  });

  test("a default is worked out in the database's own time zone", async () => {
    const api = await start({ url: `${url}?options=-c timezone=Etc/GMT-12` });
    onTestFinished(() => runSql(url, 'delete from notes where id = 3'));
    await api.get('mutation { createNote(input: { id: 3 }) { id } }');
    const ahead =
      'select round(extract(epoch from stamped - localtimestamp) / 3600)::int as hours from notes where id = 3';
    expect(await runSql(url, ahead)).toEqual([{ hours: 12 }]);
  });

  test('a write whose commit goes unanswered is reported as unknown', async () => {
    await runSql(
      url,
      `
      create table doomed (id integer primary key);
      create function hang_up() returns trigger language plpgsql
        as 'begin perform pg_terminate_backend(pg_backend_pid()); return null; end';
      create constraint trigger at_commit after insert on doomed initially deferred for each row execute function hang_up()`,
    );
    const api = await start();
    expect((await api.failure('mutation { createDoomed(input: { id: 1 }) { id } }')).code).toBe(
      'OUTCOME_UNKNOWN',
    );
  });
});

test.each(TRANSPORTS)(
  'instances and %s subscriptions outlive a restart of the database, and the gap is told',
  async (transport) => {
    const [writer, reader] = [await start(), await start({ write: false })];
    const health = async () => (await fetch(new URL('/health', writer.endpoint))).status;
    // With no `node`, as an event that is still on its way would fail to read it during the restart.
    const actions = 'subscription { noteChanged { action } }';
    const before = await subscribe(transport, reader.endpoint, actions, () => writer.get(write('before')));

    await postgres.restart(async () => {
      expect(await health()).toBe(503);
      expect((await writer.failure(write('lost'))).code).toBe('UNAVAILABLE');
    });
    await expect
      .poll(() => before.errors, PATIENCE)
      .toMatchObject([{ message: expect.stringContaining('Changes may be missed') }]);

    expect(await health()).toBe(200);
    before.events.length = 0;
    await writer.get(write('after'));
    await expect.poll(() => before.events, PATIENCE).toEqual([{ action: 'UPDATED' }]);
  },
);

describe('prepared statements', () => {
  const kept = sql`select count(*) from pg_prepared_statements`;

  function open(address: string) {
    const database = remoteDatabase(address, { write: false, statementMs: 30_000 });
    onTestFinished(database.close);
    return database;
  }

  test('are kept up to a limit, and recover from failing', async () => {
    const database = open(url);
    const late = sql`select count(*) from late`;
    await expect(database.read(late)).rejects.toThrow('does not exist');
    await runSql(url, 'create table late (id integer)');
    expect(await database.read(late)).toEqual([['0']]);

    for (let n = 0; n < 210; n++) expect(await database.read(sql.raw(`select ${n}`))).toEqual([[String(n)]]);
    expect(await database.read(kept)).toEqual([['200']]);
  });
});

test('the handler can be mounted in a Hono app', async () => {
  const handler = await createHandler({ url });
  onTestFinished(handler.close);
  const response = await new Hono()
    .mount('/db', handler.fetch)
    .request('/db/graphql?query={note(id:2){body}}');
  expect(await response.json()).toEqual({ data: { note: { body: 'hidden' } } });
});

describe('graphdeck serve', () => {
  test('finishes a write in flight on SIGTERM, and ends its subscriptions', async () => {
    const server = runServe([url, '--write', '--port', '0']);
    const endpoint = await server.endpoint();
    const poke = () => clientFor(endpoint).get(write('poke'));
    const subscriptions = [
      await subscribe('SSE', endpoint, CHANGES, poke),
      await subscribe('graphql-ws', endpoint, CHANGES, poke),
    ];
    const { answer, release } = await blockedWrite(endpoint, 'last words');

    const stopped = server.stop('SIGTERM');
    for (const { errors } of subscriptions) {
      await expect.poll(() => errors[0]?.message, PATIENCE).toContain('is stopping');
    }
    await release();
    expect(await answer).toEqual({ body: 'last words' });
    expect((await stopped).status).toBe(0);
  });

  test.each(['DATABASE_URL', 'PG*'])(
    'takes its database from %s, read-only, and keeps the password to itself',
    async (style) => {
      const { hostname, port, username, password } = new URL(url);
      const separate = {
        PGHOST: hostname,
        PGPORT: port,
        PGUSER: username,
        PGPASSWORD: password,
        PGDATABASE: 'office',
      };
      const server = runServe(['--port', '0'], style === 'PG*' ? separate : { DATABASE_URL: url });
      expect((await clientFor(await server.endpoint()).failure(write('no'))).message).toContain('read-only');
      const { stderr } = await server.stop('SIGINT');
      expect(stderr).toContain('Serving office, read-only');
      expect(stderr).not.toContain(password);
    },
  );

  test('says that a password is wrong without repeating it', async () => {
    const { status, stderr } = await runServe([url.replace(/\/\/.*@/, '//postgres:hunter2@')]).exited;
    expect([status, stderr]).toEqual([2, expect.stringContaining('password authentication failed')]);
    expect(stderr).not.toMatch(/hunter2|\n\s+at /);
  });

  test('says so when there is nothing to serve', async () => {
    expect(await runServe([postgres.url]).exited).toEqual({
      status: 2,
      stderr: expect.stringContaining('has no table or view'),
    });
  });
});
