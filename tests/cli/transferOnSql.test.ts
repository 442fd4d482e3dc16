import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { FORMAT_NAMES } from '@/lib/features/transfer/formats';
import { runGraphdeck, scratchFolder } from '@/tests/support/runCommand';
import { sqlApis } from '@/tests/support/sqlApi';

const serve = sqlApis();
const importInto = ({ endpoint }, collection, input, ...options) =>
  runGraphdeck(['import', endpoint, collection, '-', '--yes', ...options], { input }).exited;

describe.each(FORMAT_NAMES)('an export as %s imports into an empty copy', (format) => {
  async function roundTrip(api, table) {
    const file = join(await scratchFolder(), `rows.${format}`);
    const dump = () => api.sql(`select t::text from ${table} t order by 1`);
    const before = await dump();
    expect(await runGraphdeck(['export', api.endpoint, table, '--output', file]).exited).toEqual({
      status: 0,
      stdout: '',
      stderr: '',
    });
    await api.sql(`truncate ${table}`);
    const { status, stdout, stderr } = await runGraphdeck(['import', api.endpoint, table, file, '--yes'])
      .exited;
    expect(status, stdout + stderr).toBe(0);
    expect(await dump()).toEqual(before);
  }

  test('with values that few programs expect, and rows that refer to each other', async () => {
    const api = await serve(`
      create table oddities (id int primary key, content bytea, day date, instant timestamptz, amount numeric,
        ratio float8, words text, document jsonb, boss_id int references oddities);
      insert into oddities values
        (1, '\\x00ff10', 'infinity', '-infinity', 'NaN', 'NaN', '#N/A', 'null', 2),
        (2, '', '0044-03-15 BC', '0044-03-15 10:00:00+00 BC', 'Infinity', '-Infinity', '', '"{}"', 3),
        (3, null, '12031-01-02', '2031-01-02 03:04:05.678901+00', 1.234, 0.1, ' ', '{}', null),
        (4, null, null, null, 1e-30, 1e300, '''#N/A', '"text"', 5),
        (5, null, null, null, null, null, '\\N', '[1.0, null]', 4)`);
    await roundTrip(api, 'oddities');
  });

  test('with blank rows in a table of one column', async () => {
    await roundTrip(
      await serve(
        `create table remarks (words text); insert into remarks values ('a'), (null), (''), (' '), ('words'), (null)`,
      ),
      'remarks',
    );
  });
});

describe('where the database makes its own keys', () => {
  const TABLES = `
    create table authors (id int generated always as identity primary key, name text not null unique, born int);
    create table books (id int generated always as identity primary key, title text not null, author_id int references authors, tags text[])`;
  const AUTHORS = 'id,name,born\n2,Ada,1815\n3,Bo,1900\n4,Cy,1950';

  test('a row whose key is unknown is refused with the cause', async () => {
    const api = await serve(TABLES);
    expect(await importInto(api, 'authors', AUTHORS)).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('the API makes its own'),
    });
    expect(await api.sql('select * from authors')).toEqual([]);
  });

  test('rows are matched by a chosen field, and refer to others by their names', async () => {
    const api = await serve(TABLES);
    await importInto(api, 'authors', AUTHORS, '--match', 'name');
    const again = await importInto(api, 'authors', AUTHORS.replace('1900', '1901'), '--match', 'Name');
    expect(again.stdout).toContain('0 to create, 1 to update, 2 unchanged');
    expect(await api.sql('select name, born from authors order by name')).toEqual([
      { name: 'Ada', born: 1815 },
      { name: 'Bo', born: 1901 },
      { name: 'Cy', born: 1950 },
    ]);

    const { stdout } = await importInto(
      api,
      'books',
      'title,author,tags\nNotes,Ada,"new, sale"\nPoems,cy,\nLost,Di,',
    );
    expect(stdout).toContain('No author has the key or the name “Di”');
    await importInto(api, 'books', 'title,authorId\nPlays,Bo');
    expect(
      await api.sql('select title, name, tags from books join authors a on a.id = author_id order by title'),
    ).toEqual([
      { title: 'Notes', name: 'Ada', tags: ['new', 'sale'] },
      { title: 'Plays', name: 'Bo', tags: null },
      { title: 'Poems', name: 'Cy', tags: null },
    ]);
  });

  test('a value or a name that several records have is refused', async () => {
    const api = await serve(
      `${TABLES.replace(' unique', '')}; insert into authors (name) values ('Ada'), ('Ada')`,
    );
    expect((await importInto(api, 'authors', 'name,born\nAda,1\n,2', '--match', 'name')).stdout).toMatch(
      /2 records have this name.*It has no name/s,
    );
    expect((await importInto(api, 'books', 'title,author\nNotes,Ada')).stdout).toContain(
      '2 authors are called “Ada”',
    );
  });
});

test('an import asks for a zone and an encoding, and writes nothing until it has them', async () => {
  const api = await serve('create table visits (id int primary key, town text, at timestamptz)');
  const file = Uint8Array.from([...Buffer.from('id,at,town\n1,2031-06-01 10:00,'), 0xa3, 0xf3, 0x64, 0x9f]);
  expect(await importInto(api, 'visits', file)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/Line 2 is not UTF-8.*--encoding/s),
  });
  const options = ['--encoding', 'windows-1250'];
  expect(await importInto(api, 'visits', file, ...options)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Add --zone'),
  });
  await importInto(api, 'visits', file, ...options, '--zone', 'Europe/Warsaw');
  expect(await api.sql('select town, at::text from visits')).toEqual([
    { town: 'Łódź', at: '2031-06-01 08:00:00+00' },
  ]);
});

test('an export names the columns that it leaves out, and the way to get them', async () => {
  const { endpoint } = await serve(
    `create table wallets (id int primary key, token text, pin text); insert into wallets values (1, 't', 'p')`,
  );
  const { stdout, stderr } = await runGraphdeck(['export', endpoint, 'wallets']).exited;
  expect([stdout, stderr]).toEqual([
    '\ufeffid\r\n1\r\n',
    expect.stringContaining('Left out as secret: token, pin'),
  ]);
  const advice = /add (--columns \S+)/.exec(stderr)[1].split(' ');
  expect((await runGraphdeck(['export', endpoint, 'wallets', ...advice]).exited).stdout).toContain('1,t,p');
});

test('an export that fails leaves the earlier file as it was', async () => {
  const { endpoint } = await serve(
    `create table notes (id int primary key, body text); insert into notes values (1, repeat('x', 40000))`,
  );
  const folder = await scratchFolder();
  await writeFile(join(folder, 'notes.xlsx'), 'earlier');
  expect(
    await runGraphdeck(['export', endpoint, 'notes', '-o', join(folder, 'notes.xlsx')]).exited,
  ).toMatchObject({ status: 2 });
  expect([await readdir(folder), await readFile(join(folder, 'notes.xlsx'), 'utf8')]).toEqual([
    ['notes.xlsx'],
    'earlier',
  ]);
});
