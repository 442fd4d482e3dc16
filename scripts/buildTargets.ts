import { fork } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bin } from '@/package.json';

export const TARGETS = {
  chrome: { name: 'the extension for Chrome', output: '.output/chrome-mv3/manifest.json' },
  firefox: { name: 'the extension for Firefox', output: '.output/firefox-mv3/manifest.json' },
  cli: { name: 'the command line', output: bin.graphdeck },
};
export type Target = keyof typeof TARGETS;

const SOURCES = [
  'assets',
  'cli',
  'components',
  'entrypoints',
  'lib',
  'modules',
  'public',
  'scripts',
  'server',
];
const SETTINGS = ['package.json', 'package-lock.json', 'wxt.config.ts'];
const STAMPS = '.output/stamps';

function hashOfSources(): string {
  const files = SOURCES.flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((file) => join(folder, file)),
  );
  const hash = createHash('sha256');
  for (const file of [...SETTINGS, ...files.sort()]) {
    if (statSync(file).isFile()) hash.update(file).update(readFileSync(file));
  }
  return hash.digest('hex');
}

const sources = hashOfSources();

export function isStale(target: Target): boolean {
  const stamp = join(STAMPS, target);
  return ![stamp, TARGETS[target].output].every(existsSync) || readFileSync(stamp, 'utf8') !== sources;
}

/** Builds each in a process of its own, so that they share the cores. */
export async function buildTargets(targets: Target[]): Promise<void> {
  // Two builds would otherwise both write this file, and one might read it half written.
  const isShared = targets.includes('chrome') && targets.includes('firefox');
  if (isShared && !existsSync('.wxt/tsconfig.json')) await run('prepare');
  await Promise.all(targets.map(build));
}

async function build(target: Target): Promise<void> {
  const startedAt = performance.now();
  const stamp = join(STAMPS, target);
  console.log(`Building ${TARGETS[target].name}…`);
  rmSync(stamp, { force: true });
  await run(target);
  mkdirSync(STAMPS, { recursive: true });
  writeFileSync(stamp, sources);
  console.log(`Built ${TARGETS[target].name} in ${Math.round((performance.now() - startedAt) / 1000)} s.`);
}

async function run(step: Target | 'prepare'): Promise<void> {
  const [status] = await once(fork('scripts/buildStep.ts', [step]), 'exit');
  if (status !== 0) process.exit(status ?? 1);
}
