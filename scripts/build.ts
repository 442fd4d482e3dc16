import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { bin } from '@/package.json';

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
const OUTPUTS = ['.output/chrome-mv3', '.output/firefox-mv3', bin.graphdeck];
const STAMP = '.output/built-from';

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

const hash = hashOfSources();
const isFresh = [STAMP, ...OUTPUTS].every(existsSync) && readFileSync(STAMP, 'utf8') === hash;

if (!(isFresh && process.argv.includes('--if-stale'))) {
  const [{ buildExtension }, { buildCli }] = await Promise.all([
    import('./buildExtension'),
    import('./buildCli'),
  ]);
  rmSync(STAMP, { force: true });
  for (const browser of ['chrome', 'firefox'] as const) await buildExtension(browser);
  console.log('Building the command line…');
  await buildCli();
  writeFileSync(STAMP, hash);
}
