import { expect, test } from 'vitest';
import { runGraphdeck } from '@/tests/support/runCommand';
import { sqlApis } from '@/tests/support/sqlApi';

const [serveSource, serveTarget] = [sqlApis(), sqlApis()];

async function hostsWith(tables: string, sourceRows: string, targetRows = '', targetTables = tables) {
  const [source, target] = [
    await serveSource(`${tables}; ${sourceRows}`),
    await serveTarget(`${targetTables}; ${targetRows}`),
  ];
  const copy = (...options) =>
    runGraphdeck(['copy', source.endpoint, target.endpoint, ...options, '--yes']).exited;
  return { source, target, copy, undo: () => runGraphdeck(['undo', target.endpoint, '--yes']).exited };
}

const STAFF = `
  create table teams (id serial primary key, name text not null, lead_id int);
  create table people (id serial primary key, name text not null, age int, team_id int not null references teams, boss_id int references people);
  alter table teams add foreign key (lead_id) references people`;
const CHART = `select p.name, b.name as boss, t.name as team, l.name as lead from people p left join people b on b.id = p.boss_id
  join teams t on t.id = p.team_id left join people l on l.id = t.lead_id order by 1`;

test('copes with cycles and self-references, and undoes them', async () => {
  const { source, target, copy, undo } = await hostsWith(
    STAFF,
    `insert into teams values (7, 'Red', null), (8, 'Blue', null);
     insert into people select n, 'Person ' || n, n, 7 + n % 2, nullif(n + 1, 41) from generate_series(1, 40) n;
     insert into people values (50, 'Own boss', 1, 7, 50), (51, 'Ping', 1, 7, 52), (52, 'Pong', 1, 8, 51);
     update teams set lead_id = id - 5`,
  );
  expect(await copy('people')).toMatchObject({ status: 0 });
  expect(await target.sql(CHART)).toEqual(await source.sql(CHART));
  expect((await copy('people')).stdout).toBe('People: 43 same.\nTeams: 2 referred to.\n');
  expect(await undo()).toMatchObject({ status: 0 });
  expect(await target.sql('select name from people union all select name from teams')).toEqual([]);
});

const TOWNS = 'create table towns (id serial primary key, name text not null, people int)';
const SHOPS = `${TOWNS}; create table shops (id serial primary key, name text not null, town_id int references towns)`;

test('an equal key is not taken for the same record, nor is a key that has been given out again', async () => {
  const { target, copy } = await hostsWith(
    TOWNS,
    `insert into towns values (1, 'Oban', 8000)`,
    `insert into towns (name, people) values ('Wick', 7000)`,
  );
  const towns = async () =>
    (await target.sql('select * from towns order by id')).map((row) => Object.values(row).join(' '));
  expect((await copy('towns')).stdout).toContain('Towns: 1 only here, 1 only there.');
  expect(await towns()).toEqual(['1 Wick 7000', '2 Oban 8000']);

  await target.sql(
    `truncate towns restart identity; insert into towns (name, people) values ('Wick', 7000), ('Troon', 15000)`,
  );
  expect((await copy('towns')).stderr).toContain('look like other records by now');
  expect(await towns()).toEqual(['1 Wick 7000', '2 Troon 15000', '3 Oban 8000']);
});

test('a namesake is neither doubled nor taken for the record, until a field to match by is named', async () => {
  const { target, copy } = await hostsWith(
    SHOPS,
    `insert into towns values (1, 'Oban', 8000); insert into shops values (1, 'Deli', 1), (2, 'Stall', null)`,
    `insert into towns values (5, 'Oban', 1)`,
  );
  expect(await copy('shops')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/It refers to Oban in Towns.*same name and other values/s),
  });
  expect(await copy('shops', '--match', 'towns.name')).toMatchObject({ status: 0 });
  expect(
    await target.sql(
      'select s.name, town_id, people from shops s left join towns t on t.id = town_id order by 1',
    ),
  ).toEqual([
    { name: 'Deli', town_id: 5, people: 1 },
    { name: 'Stall', town_id: null, people: null },
  ]);
});

test('maps what another schema spells differently, and names what has no place', async () => {
  const { target, copy } = await hostsWith(
    `create type size as enum ('very small'); create table towns (id serial primary key, name text, founded_on date, size size, motto text, token text, rank bigint)`,
    `insert into towns values (1, 'Oban', '1811-01-02', 'very small', 'Air adhart', 'planted', 9007199254740993)`,
    '',
    `create type kind as enum ('Very-Small'); create table places (id uuid primary key, title text not null, "FoundedOn" date, size kind, token text, rank numeric)`,
  );
  expect(await copy('towns')).toMatchObject({ status: 2, stderr: expect.stringContaining('--into') });
  expect((await copy('towns', '--into', 'places')).stdout).toContain('The API requires a value for title');
  const { stderr } = await copy('towns', '--into', 'places', '--map', 'name=title');
  expect(stderr).toMatch(/takes no motto.*secret: token/s);
  expect(await target.sql('select title, "FoundedOn"::text, size, token, rank::text from places')).toEqual([
    { title: 'Oban', FoundedOn: '1811-01-02', size: 'Very-Small', token: null, rank: '9007199254740993' },
  ]);
});

test('a record whose parent fails is not written without it', async () => {
  const { target, copy } = await hostsWith(
    SHOPS,
    `insert into towns values (1, 'Oban', -1); insert into shops values (1, 'Deli', 1)`,
    'alter table towns add check (people > 0)',
  );
  expect(await copy('towns', '--with', 'shops')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('is not known to have been made: see row 1'),
  });
  expect(await target.sql('select * from shops')).toEqual([]);
});
