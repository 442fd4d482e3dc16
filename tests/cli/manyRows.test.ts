import { expect, test } from 'vitest';
import { readAll } from '@/lib/features/transfer/readAll';
import { connectSession } from '@/tests/support/session';
import { sqlApis } from '@/tests/support/sqlApi';

const serve = sqlApis();
const numbered = (count) => `select n, 'row ' || n from generate_series(1, ${count}) n`;

/** Reads a collection, and runs `meanwhile` after its first page. */
async function readWhile(api, id, meanwhile = 'select 1') {
  const [rows, gaps] = [[], []];
  const site = (await connectSession(api)).site(id);
  for await (const page of readAll(site, { columns: ['id', 'name'] }, { onGap: (gap) => gaps.push(gap) })) {
    if (rows.length === 0) await api.sql(meanwhile);
    rows.push(...page);
  }
  return { names: rows.map(({ name }) => name), gaps };
}

test.each([
  ['an insert ahead', `insert into items values (9000, 'new')`],
  ['an insert behind', `insert into items values (-1, 'new')`],
  ['a delete behind', 'delete from items where id < 500'],
  ['as many inserts as deletes', `insert into items values (-1, 'new'); delete from items where id = 2400`],
])('a keyed table gives every lasting row once, and no complaint, despite %s', async (_name, change) => {
  const api = await serve(
    `create table items (id int primary key, name text); insert into items ${numbered(2500)}`,
  );
  const { names, gaps } = await readWhile(api, 'items', change);
  const lasting = (await api.sql(`select name from items where name <> 'new'`)).map(({ name }) => name);
  const read = new Set(names);
  expect([gaps, read.size, lasting.filter((name) => !read.has(name))]).toEqual([[], names.length, []]);
});

test('a table with no key is whole when it is still, and says so when it was not', async () => {
  const api = await serve(`create table items (id int, name text); insert into items ${numbered(2500)}`);
  const still = await readWhile(api, 'items');
  expect([still.gaps, new Set(still.names).size]).toEqual([[], 2500]);
  expect(
    (await readWhile(api, 'items', `update items set name = 'moved', id = 9000 where id = 5`)).gaps,
  ).toEqual([expect.stringContaining('Rows changed while they were read')]);
});

test('a view whose id repeats is read to its end', async () => {
  const api = await serve(
    `create view items as select n / 2200 as id, 'row ' || n as name from generate_series(1, 3500) n`,
  );
  const { names, gaps } = await readWhile(api, 'items');
  expect([gaps, names.length, new Set(names).size]).toEqual([[], 3500, 3500]);
});

test('1,000 updates take at most 100 requests, checks included, and undo restores them', async () => {
  const api = await serve(
    `create table items (id int primary key, name text); insert into items ${numbered(1000)}`,
  );
  let requests = 0;
  const session = await connectSession(api, { onRequest: () => requests++ });
  const file = `id,name\n${Array.from({ length: 1000 }, (_, index) => `${index + 1},new ${index + 1}`).join('\n')}`;
  const job = await session.import('items', file);
  expect(job.summary).toBe('1,000 updated');
  expect(requests).toBeLessThanOrEqual(100);
  expect(await api.sql(`select count(*)::int from items where name = 'new ' || id`)).toEqual([
    { count: 1000 },
  ]);
  await session.undoJob(job);
  expect(await api.sql(`select count(*)::int from items where name = 'row ' || id`)).toEqual([
    { count: 1000 },
  ]);
});

test.each([
  ['given', 'id int primary key', (n) => `${n},`],
  ['made by the server', 'id serial primary key', () => ','],
])('a bad row in a bulk create fails alone, with keys that are %s', async (_name, key, idOf) => {
  const api = await serve(`create table items (${key}, name text unique check (name not like '%77'))`);
  const session = await connectSession(api, { mayResend: false });
  const job = await session.import(
    'items',
    `id,name\n${Array.from({ length: 400 }, (_, index) => `${idOf(index + 1)}row ${index + 1}`).join('\n')}`,
  );
  expect(job.summary).toBe('396 created, 4 failed');
  const stored = new Map((await api.sql('select id, name from items')).map(({ id, name }) => [id, name]));
  const made = [...job.outcomes].filter(([, { status }]) => status === 'done');
  expect(made.map(([, { key }]) => stored.get(key.id))).toEqual(made.map(([index]) => `row ${index + 1}`));
  expect(stored.size).toBe(396);
  expect(session.mutations.length).toBeLessThan(100);
  await session.undoJob(job);
  expect(await api.sql('select * from items')).toEqual([]);
});
