import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { fixturePath, RELEASES, readFixture } from '../releases/fixtures';
import { JOURNAL_ENDPOINT, throughProxy } from '../releases/recordJournal';
import { startMockHost } from '../support/mockHost';
import { runGraphdeck, scratchFolder } from '../support/runCommand';
import { TODOS, todoList } from '../support/schemas/todos';
import { forThisTest } from '../support/servers';

// The first release kept no journal.
const releases = RELEASES.filter((release) => existsSync(fixturePath(release, 'journal.json')));

test.each(releases)('the journal of %s is listed whole, resumed and undone', async (release) => {
  const { files, changes, todos: held } = readFixture(release, 'journal.json');
  const { todos, rootValue } = todoList(0);
  todos.push(...held);
  const api = await forThisTest(startMockHost(TODOS, rootValue));
  const home = await scratchFolder();
  for (const [path, text] of Object.entries(files)) {
    await mkdir(dirname(join(home, path)), { recursive: true });
    await writeFile(join(home, path), text);
  }
  const run = (name, ...args) =>
    runGraphdeck([name, JOURNAL_ENDPOINT, ...args], { env: throughProxy(home, api) }).exited;
  const titles = () => todos.map(({ title }) => title);

  expect(JSON.parse((await run('changes', '--json')).stdout)).toMatchObject({ changes });
  expect(await run('resume')).toMatchObject({ status: 0 });
  expect(titles()).toEqual(['Renamed', 'Sooner', 'Later', 'New']);
  expect(await run('undo', changes[1].id, '--yes')).toMatchObject({ status: 0 });
  expect(titles()).toEqual(['Todo 1', 'Sooner', 'Later']);
});
