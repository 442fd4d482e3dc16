import { appendFile, readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { startMockHost } from '../support/mockHost';
import { runGraphdeck, scratchFolder } from '../support/runCommand';
import { TODOS, todoList, todosOf } from '../support/schemas/todos';
import { forThisTest } from '../support/servers';

async function setUp(count = 3) {
  const { todos, rootValue } = todoList(count);
  const api = await forThisTest(startMockHost(TODOS, rootValue));
  const home = await scratchFolder();
  const start = ([name, ...args], input?) =>
    runGraphdeck([name, api.endpoint, ...args], { input, env: { GRAPHDECK_HOME: home } });
  const command = (args, input?) => start(args, input).exited;
  const changes = async () => JSON.parse((await command(['changes', '--json'])).stdout).changes;
  const paths = async () => (await readdir(home, { recursive: true })).map((name) => join(home, name));
  return { api, todos, rootValue, start, command, changes, paths };
}

const IMPORT = ['import', 'todos', '-', '--yes'];
const allDone = (count) =>
  `id,done\n${todosOf(count)
    .map(({ id }) => `${id},true`)
    .join('\n')}`;

test('lists an import, takes it back once, and goes no further back unasked', async () => {
  const { todos, command, changes } = await setUp();
  await command(IMPORT, 'id,title\n2,Earlier');
  await command(IMPORT, 'id,title\n1,Renamed\n,New');
  expect((await command(['changes'])).stdout).toMatch(
    /Import standard input into Todos {2}\(finished: 1 created, 1 updated\)/,
  );

  expect(await command(['undo'])).toMatchObject({ status: 2, stderr: expect.stringContaining('Add --yes') });
  expect(await command(['undo', '--yes'])).toMatchObject({ status: 0 });
  expect(await command(['undo', '--yes'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('already'),
  });
  expect(todos.map(({ title }) => title)).toEqual(['Todo 1', 'Earlier', 'Todo 3']);

  const listed = await changes();
  expect(listed.map(({ kind, undone }) => [kind, undone])).toEqual([
    ['undo', null],
    ['import', 'wholly'],
    ['import', null],
  ]);
  await command(['undo', listed[2].id, '--yes']);
  expect(todos).toEqual(todosOf(3));
});

test('journals a typed mutation for its owner alone, with no secret, and says that it cannot be undone', async () => {
  const { command, changes, paths } = await setUp();
  const mutation = 'mutation { signIn(email: "planted-token", password: "right-password") }';
  await command(['run', '-', '--header', 'Authorization: Bearer planted-token'], mutation);
  expect(await changes()).toMatchObject([{ title: 'Run signIn', outcome: 'done' }]);
  expect(await command(['undo', '--yes'])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('cannot be undone'),
  });

  for (const path of await paths()) {
    const found = await stat(path);
    expect(found.mode & 0o077).toBe(0);
    if (found.isFile()) expect(await readFile(path, 'utf8')).not.toMatch(/planted|right-password/);
  }
});

test('after kill -9 a job resumes without sending a row twice, and undoes whole', async () => {
  const { api, todos, start, command, changes, paths } = await setUp(60);
  const { child, exited } = start(IMPORT, allDone(60));
  const idsIn = ({ text }) => [...text.matchAll(/"id(?:_\d+)?":"(\d+)"/g)].map(([, id]) => id);
  api.intercept = (request) =>
    request.query.startsWith('mutation') &&
    idsIn(request).includes('3') &&
    Object.assign(todos[2], { done: true }) &&
    child.kill('SIGKILL');
  await exited;
  api.intercept = undefined;
  for (const path of await paths()) if (path.endsWith('.ndjson')) await appendFile(path, '\n{"id":"cut sho');
  const [{ state, rows }] = await changes();
  expect([state, rows.unknown > 0, rows.pending > 0]).toEqual(['interrupted', true, true]);

  expect((await command(['resume'])).stdout).toMatch(/Done: \d+ updated, \d outcome unknown/);
  const sent = api.mutations().flatMap(idsIn);
  expect([sent.length, new Set(sent).size, todos[59].done]).toEqual([60, 60, true]);
  expect(await command(['undo', '--yes'])).toMatchObject({ status: 0 });
  expect(todos).toEqual(todosOf(60));
});

test('SIGTERM in a batch gives a true tally, and the job resumes', async () => {
  const { api, todos, start, command } = await setUp(300);
  const { child, exited } = start(IMPORT, allDone(300));
  api.intercept = async ({ query }) => {
    if (!query.startsWith('mutation') || api.mutations().length !== 3) return;
    child.kill('SIGTERM');
    await setTimeout(200);
  };
  const { status, stdout } = await exited;
  const written = todos.filter(({ done }) => done).length;
  expect([status, written > 1, stdout]).toEqual([
    1,
    true,
    expect.stringContaining(`Stopped: ${written} updated, ${300 - written} not sent.`),
  ]);
  expect((await command(['resume'])).stdout).toContain('Done: 300 updated.');
});

test('a job that one command runs cannot be resumed or undone by another', async () => {
  const { api, command, changes } = await setUp();
  let seen: unknown;
  api.intercept = async ({ query }) => {
    if (query.startsWith('mutation'))
      seen ??= await Promise.all([changes(), command(['resume']), command(['undo', '--yes'])]);
  };
  await command(IMPORT, allDone(3));
  expect(seen).toMatchObject([[{ state: 'running' }], { status: 2 }, { status: 2 }]);
  expect(api.mutations()).toHaveLength(3);
});

test('commands that write at once all reach the journal', async () => {
  const { command, changes } = await setUp(0);
  const create = (title) =>
    command(['run', '-'], `mutation { createTodo(data: { title: "${title}" }) { id } }`);
  await Promise.all([create('a'), create('b'), command(IMPORT, 'title\nc\nd'), command(IMPORT, 'title\ne')]);
  expect((await changes()).map(({ outcome }) => outcome).sort()).toEqual([
    'done',
    'done',
    'finished: 1 created',
    'finished: 2 created',
  ]);
});
