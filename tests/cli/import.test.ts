import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { Command } from 'commander';
import { expect, onTestFinished, test, vi } from 'vitest';
import { registerImport } from '@/cli/commands/import';
import { startNotesApi } from '@/tests/support/notesApi';
import { runGraphdeck, scratchFolder } from '@/tests/support/runCommand';
import { forThisTest } from '@/tests/support/servers';
import { startMockHost } from '../support/mockHost';
import { ADDRESS_BOOK, addressBook, addressNumber } from '../support/schemas/addressBook';

const importInto = (api, input, ...options) =>
  runGraphdeck(['import', api.endpoint, 'notes', '-', ...options], { input }).exited;

test('shows each difference and each reason, and writes nothing without --yes', async () => {
  const api = await forThisTest(startNotesApi());
  const file = 'ID,Title,Position,Colour\n1,First,,\n2,Renamed,4,\n3,Third,x,\n,New,,';
  expect(await importInto(api, file, '--dry-run')).toEqual({
    status: 1,
    stderr: 'note: “Colour” matches no field, and is not imported.\n1 row would be refused.\n',
    stdout: `row 3: update 2
  title: "Second" -> "Renamed"
  position: null -> 4
row 4: refused
  Position: “x” cannot be read. Enter a whole number.
row 5: create
  title: "New"
  position: null
Notes: 1 to create, 1 to update, 1 unchanged, 1 refused.
`,
  });
  expect(await importInto(api, file)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Add --yes'),
  });
  expect(api.mutations()).toEqual([]);
});

test('prints no password of a row, and no credential that a refusal quotes', async () => {
  const api = await forThisTest(startNotesApi([{ title: 'First', password: 'planted-old' }]));
  api.intercept = ({ query, headers }, response) => {
    const userErrors = [{ message: `Not for ${headers.authorization}` }];
    return (
      query.startsWith('mutation') && response.end(JSON.stringify({ data: { updateNote: { userErrors } } }))
    );
  };
  const options = ['--yes', '--header', 'Authorization: Bearer planted-token'];
  const { stdout, stderr } = await importInto(api, 'id,password\n1,planted-new', ...options);
  expect(stdout).toMatch(/password: .*"••••"/);
  expect(stderr).toContain('row 2: failed: Not for ••••');
  expect(stdout + stderr).not.toContain('planted');
});

test.each([
  ['y', 1],
  ['', 0],
])('on a terminal it asks, and the answer "%s" sends %i', async (answer, sent) => {
  const api = await forThisTest(startNotesApi());
  const file = join(await scratchFolder(), 'notes.csv');
  await writeFile(file, 'id,title\n1,Renamed');
  vi.spyOn(process, 'stdin', 'get').mockReturnValue(
    Object.assign(Readable.from([`${answer}\n`]), { isTTY: true }),
  );
  vi.spyOn(console, 'log').mockReturnValue();
  const asked = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  onTestFinished(() => vi.restoreAllMocks());

  const program = new Command();
  registerImport(program);
  await program.parseAsync(['import', api.endpoint, 'notes', file], { from: 'user' });
  expect(asked.mock.calls.join()).toContain('Write 1 row? [y/N]');
  expect(api.mutations()).toHaveLength(sent);
});

test('names an ambiguous value and the flag that settles it', async () => {
  const api = await forThisTest(startNotesApi());
  const file = 'id;position\n1;1,234\n2;5';
  const { status, stderr } = await importInto(api, file, '--yes');
  expect(stderr).toMatch(/1,234 in row 2, column “position”, is ambiguous.* --decimal point for 1234/);
  expect([status, api.mutations()]).toEqual([2, []]);
  await importInto(api, file, '--yes', '--decimal', 'point');
  expect(api.notes.map(({ position }) => position)).toEqual([1234, 5, null]);
});

test('does not copy every record when the key has another name, and --map says what it is', async () => {
  const api = await forThisTest(startNotesApi());
  const file = 'Note ID,title\n1,Renamed';
  expect(await importInto(api, file, '--yes')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--map 'Note ID=id'"),
  });
  await importInto(api, file, '--yes', '--map', 'Note ID=id');
  expect(api.notes.map(({ title }) => title)).toEqual(['Renamed', 'Second', 'Third']);
});

test('saves the rows that failed as a file to mend, and says when an outcome is unknown', async () => {
  const api = await forThisTest(startNotesApi());
  const failed = join(await scratchFolder(), 'failed.csv');
  const result = await importInto(api, 'id,title\n1,taken\n2,Fine', '--yes', '--failed', failed);
  expect(result).toMatchObject({ status: 1, stdout: expect.stringContaining('Done: 1 updated, 1 failed.') });
  expect(await readFile(failed, 'utf8')).toBe(
    '\ufeffid,title,Import problem\r\n1,taken,title: That title is in use\r\n',
  );

  api.intercept = ({ query }, response) => query.startsWith('mutation') && response.destroy();
  expect(await importInto(api, 'id,title\n3,Lost', '--yes')).toMatchObject({
    status: 3,
    stderr: expect.stringContaining('row 2: outcome unknown'),
  });
  expect(api.mutations().filter(({ text }) => text.includes('Lost'))).toHaveLength(1);
});

test('does not say that a row whose outcome is unknown did not go through', async () => {
  const api = await forThisTest(startNotesApi());
  api.intercept = ({ query }, response) => {
    if (!query.startsWith('mutation')) return false;
    api.notes[0].title = 'Renamed';
    return response.end('{"errors":[{"message":"Timed out"}]}');
  };
  const { status, stderr } = await importInto(api, 'id,title\n1,Renamed', '--yes');
  expect([status, stderr.split('\n').at(-2)]).toEqual([
    1,
    'The outcome of 1 row is unknown. Look at the data to see.',
  ]);
});

test('stops reading standard input at the limit', async () => {
  const api = await forThisTest(startNotesApi());
  const chunk = Buffer.alloc(1_000_000, 'a');
  let megabytes = 0;
  function* chunks() {
    for (; ; megabytes++) yield chunk;
  }
  expect(await importInto(api, Readable.from(chunks(), { objectMode: false }))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('over the limit of 200 MB'),
  });
  expect(megabytes).toBeLessThan(210);
});

test('stops at the first erased value, says how to put it back, and remembers', async () => {
  const { addresses, rootValue } = addressBook(5);
  const api = await forThisTest(startMockHost(ADDRESS_BOOK, rootValue));
  const run = (file, input?) =>
    runGraphdeck(['import', api.endpoint, 'addresses', file, '--yes'], { input }).exited;
  const input = `id,city\n${addresses.map(({ id }) => `${id},Oban`).join('\n')}`;

  const { status, stderr } = await run('-', input);
  expect([status, api.mutations().length]).toEqual([1, 1]);
  expect(stderr).toContain('The server erased street, phone');

  const [putBack, resume] = [...stderr.matchAll(/graphdeck (.*)/g)].map(([, advice]) => [
    ...advice.split(' '),
    '--yes',
  ]);
  expect(await runGraphdeck(putBack).exited).toMatchObject({ status: 0 });
  expect((await runGraphdeck(resume).exited).stdout).toContain(
    'Done: 4 updated, 1 written with differences.',
  );
  expect(addresses).toEqual([1, 2, 3, 4, 5].map((id) => ({ ...addressNumber(id), city: 'Oban' })));
});
