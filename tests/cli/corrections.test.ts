import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Command } from 'commander';
import { expect, it, onTestFinished, vi } from 'vitest';
import { registerInspect } from '@/cli/commands/inspect';
import { readHostFile } from '@/lib/features/backup/readHostFile';
import { startMockHost } from '../support/mockHost';
import { runGraphdeck, scratchFolder } from '../support/runCommand';
import { forThisTest } from '../support/servers';
import { EMPTY, textOf, userDataAt } from '../unit/backup/fixtures';

it('applies the corrections in a host’s file with --config', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'graphdeck-config-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  const [schema, config] = [join(folder, 'schema.graphql'), join(folder, 'shop.json')];
  await writeFile(schema, 'type Post { id: ID!, title: String } type Query { posts: [Post!]! }');
  await writeFile(config, textOf(userDataAt('https://shop.example/graphql')));

  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  const program = new Command();
  registerInspect(program);
  await program.parseAsync(['inspect', schema, '--json', '--config', config], { from: 'user' });
  expect(JSON.parse(log.mock.lastCall[0]).collections).toMatchObject([{ name: 'Articles' }]);
});

it('lets export and import find a collection by its corrected name', async () => {
  const config = join(await scratchFolder(), 'shop.json');
  await writeFile(config, textOf(userDataAt('https://shop.example/graphql')));
  const host = await forThisTest(
    startMockHost(
      'type Post { id: ID!, title: String } type Query { posts: [Post!]! } type Mutation { updatePost(id: ID!, title: String): Post }',
      { posts: [{ id: 1, title: 'First' }] },
    ),
  );

  const args = [host.endpoint, 'Articles', '--config', config];
  const exported = await runGraphdeck(['export', ...args, '--format', 'json']).exited;
  expect(JSON.parse(exported.stdout)).toEqual([{ id: '1', title: 'First' }]);
  const imported = await runGraphdeck(['import', ...args, '-', '--dry-run'], { input: exported.stdout })
    .exited;
  expect(imported.stdout).toMatch(/Articles: .*1 unchanged/);
});

it('wants a file of exactly one host', () => {
  expect(() => readHostFile(textOf(EMPTY)).corrections).toThrow('holds 0 hosts');
});
