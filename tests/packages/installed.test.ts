import { once } from 'node:events';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { findBrowsers } from '@/cli/browser/findBrowsers';
import { connectMcp } from '../support/mcpClient';
import { startMockHost } from '../support/mockHost';
import { runProgram, scratchFolder } from '../support/runCommand';
import { TODOS, todoList } from '../support/schemas/todos';
import { sendTo } from '../support/sendTo';
import { forThisTest } from '../support/servers';
import { succeed } from './succeed';

const PATIENCE = { timeout: 180_000 };

async function installed(source: string) {
  const project = await scratchFolder();
  await writeFile(join(project, 'package.json'), '{ "private": true, "type": "module" }');
  await succeed('npm', ['install', '--engine-strict', '--no-audit', source], { cwd: project });
  return project;
}

/** The variables that give a browser a display, starting a virtual one where Linux has none. */
async function display() {
  if (process.platform !== 'linux' || process.env.DISPLAY) return {};
  const [number] = await once(
    runProgram('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp']).child.stdout,
    'data',
  );
  return { DISPLAY: `:${number.trim()}` };
}

/** Runs `graphdeck start` until the extension has connected, runs `document`, and stops it as Ctrl+C would. */
async function startAndRun(project: string, env: NodeJS.ProcessEnv, document: string) {
  const { child, output, exited } = runProgram(
    join(project, 'node_modules/.bin/graphdeck'),
    ['start', '--port', '0'],
    {
      cwd: project,
      env: { GRAPHDECK_HOME: join(project, 'home'), ...env },
    },
  );
  await expect.poll(() => output.stderr, PATIENCE).toContain('Graphdeck is open on Sample shop.');
  const { result } = await sendTo(output.stdout.trim())({ document });
  child.kill('SIGINT');
  expect(await exited).toMatchObject({ status: 0, stderr: expect.not.stringContaining('did not open') });
  return result;
}

async function expectCopyAndMcp(project: string) {
  const program = join(project, 'node_modules/.bin/graphdeck');
  const [source, target] = [todoList(2), todoList(0)];
  const [from, to] = await Promise.all(
    [source, target].map(({ rootValue }) => forThisTest(startMockHost(TODOS, rootValue))),
  );
  const env = { GRAPHDECK_HOME: join(project, 'home') };
  const copying = runProgram(program, ['copy', from.endpoint, to.endpoint, 'todos', '--yes'], {
    cwd: project,
    env,
  });
  expect(await copying.exited).toMatchObject({ status: 0 });
  expect(target.todos).toMatchObject([{ title: 'Todo 1' }, { title: 'Todo 2' }]);

  const { texts } = await connectMcp([to.endpoint], undefined, program);
  expect((await texts('run_query', { query: '{ todos { title } }' }))[0]).toContain('Todo 2');
}

it('the packed package opens each browser connected, keeps its data between runs, and exports the server', async () => {
  const packed = await scratchFolder();
  const { stdout } = await succeed('npm', ['pack', '--silent', '--pack-destination', packed]);
  const project = await installed(join(packed, stdout.trim().split('\n').at(-1)));
  const screen = await display();

  for (const [index, { name, executablePath }] of findBrowsers().entries()) {
    const env = { ...screen, [`GRAPHDECK_${name.toUpperCase()}`]: executablePath };
    await startAndRun(project, env, `mutation { createCategory(input: { name: "Kept by ${name}" }) { id } }`);
    const { data } = await startAndRun(project, env, '{ categories(search: "Kept by") { totalCount } }');
    expect(data.categories.totalCount).toBe(index + 1);
  }

  const script = "import { createHandler } from 'graphdeck/server'; console.log(typeof createHandler)";
  expect(
    (await succeed(process.execPath, ['--input-type=module', '-e', script], { cwd: project })).stdout,
  ).toBe('function\n');
  await expectCopyAndMcp(project);
});

it('an install from a git URL builds the extension, and starts with it', async () => {
  const project = await installed(`git+${pathToFileURL(process.cwd())}`);
  const { data } = await startAndRun(project, await display(), '{ categories { totalCount } }');
  expect(data.categories.totalCount).toBe(12);
  await expectCopyAndMcp(project);
});
