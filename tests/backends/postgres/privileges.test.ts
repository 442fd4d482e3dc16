import pg from 'pg';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { startHandler } from '@/tests/server/support/startHandler';
import { subscribe, TRANSPORTS } from '@/tests/server/support/subscribe';
import { runSql, startPostgres } from '@/tests/support/postgres';
import { serverFor } from '@/tests/support/servers';

const postgres = serverFor(startPostgres);
const urlOf = (role: string) => postgres.url.replace(/\/\/.*@/, `//${role}:${role}@`);

beforeAll(() =>
  runSql(
    postgres.url,
    `create role ann login password 'ann';
    create role bob login password 'bob';
    create table papers (path text primary key, owner name default current_user, size integer);
    alter table papers enable row level security;
    create policy own on papers using (owner = current_user);
    grant all on papers to ann, bob;
    insert into papers values ('poke', 'ann')`,
  ),
);

describe('under row-level security', () => {
  test.each(TRANSPORTS)(
    'a subscriber over %s hears only of rows that its role can read',
    async (transport) => {
      const eavesdropper = new pg.Client(urlOf('ann'));
      await eavesdropper.connect();
      onTestFinished(() => eavesdropper.end());
      const overheard = [];
      await eavesdropper
        .on('notification', ({ payload }) => overheard.push(payload))
        .query('listen graphdeck_changes');

      const [ann, bob] = [
        await startHandler({ url: urlOf('ann') }),
        await startHandler({ url: urlOf('bob') }),
      ];
      const resize = (path: string) =>
        `mutation { updatePaper(path: "${path}", patch: { size: 1 }) { path } }`;
      const { events } = await subscribe(
        transport,
        ann.endpoint,
        'subscription { paperChanged { action key } }',
        () => ann.get(resize('poke')),
      );
      for (const [api, path] of [
        [bob, 'secret-of-bob'],
        [ann, 'plan-of-ann'],
      ] as const) {
        await api.get(`mutation { createPaper(input: { path: "${path}" }) { path } }`);
        await api.get(resize(path));
        await api.get(`mutation { deletePaper(path: "${path}") { path } }`);
      }

      await expect
        .poll(() => events.filter(({ key }) => key.path !== 'poke'))
        .toEqual(
          ['CREATED', 'UPDATED', 'DELETED'].map((action) => ({ action, key: { path: 'plan-of-ann' } })),
        );
      expect(overheard.length).toBeGreaterThan(5);
      expect(overheard.join()).not.toMatch(/secret-of-bob|plan-of-ann/);
    },
  );
});

test.each([
  ['usage', 5000, 5001],
  ['usage, update', 5_000_000, 5_000_001],
  ['usage', 5_000_000, undefined],
  ['select', 5, undefined],
])('with %s on a sequence, the key %d is followed by %s', async (privileges, id, next) => {
  await runSql(
    postgres.url,
    `create table tickets (id serial primary key); grant all on tickets to ann; grant ${privileges} on tickets_id_seq to ann`,
  );
  onTestFinished(() => runSql(postgres.url, 'drop table tickets'));
  const api = await startHandler({ url: urlOf('ann') });
  const create = `mutation { createTicket(input: { id: ${id} }) { id } }`;
  if (next) {
    await api.get(create);
    expect(await runSql(postgres.url, 'insert into tickets default values returning id')).toEqual([
      { id: next },
    ]);
  } else {
    expect(await api.failure(create)).toMatchObject({ code: 'FORBIDDEN', field: 'id' });
    expect(await runSql(postgres.url, 'select from tickets')).toEqual([]);
  }
});

test('a role that can only read sees a migration', async () => {
  await runSql(postgres.url, 'create table prices (id integer primary key); grant select on prices to bob');
  const api = await startHandler({ url: urlOf('bob'), write: false });
  await runSql(
    postgres.url,
    'alter table prices add amount numeric default 1.5; insert into prices values (1)',
  );
  expect(await api.get('{ price(id: 1) { amount } }')).toEqual({ amount: '1.5' });
});
