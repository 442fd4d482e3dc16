import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { bin } from '@/package.json';

/** The command line of an earlier commit, built once with today's libraries. Gives its path. */
export async function buildRelease(commit: string): Promise<string> {
  const folder = resolve('.cache', `release-${commit}`);
  const program = join(folder, bin.graphdeck);
  if (existsSync(program)) return program;
  mkdirSync(folder, { recursive: true });
  execFileSync('tar', ['-x', '-C', folder], {
    input: execFileSync('git', ['archive', commit], { maxBuffer: 1e9 }),
  });
  for (const name of ['node_modules', '.wxt']) {
    if (!existsSync(join(folder, name))) symlinkSync(resolve(name), join(folder, name));
  }
  const build = `import('./scripts/buildCli').then((module) => module.buildCli())`;
  execFileSync('npx', ['tsx', '-e', build], { cwd: folder, stdio: 'inherit' });
  return program;
}
