import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';

// The linter finds circles of files. This finds two folders that import each other, which it cannot.

const ROOTS = ['cli', 'components', 'entrypoints', 'lib', 'server'];

const files = ROOTS.flatMap((root) =>
  readdirSync(root, { recursive: true, encoding: 'utf8' }).map(
    (name) => `${root}/${name.replaceAll('\\', '/')}`,
  ),
).filter((path) => /\.tsx?$/.test(path));

/** An example of each way in which one folder imports another. */
const examples = new Map<string, string>();
for (const file of files) {
  for (const { fileName: specifier } of ts.preProcessFile(readFileSync(file, 'utf8')).importedFiles) {
    const folder = folderOf(specifier, file);
    const [from, to] = folder === undefined ? [] : branchesOf(posix.dirname(file), folder);
    if (from !== to) examples.set(`${from} ${to}`, `${file} imports ${specifier}`);
  }
}

for (const [pair, example] of examples) {
  const [from = '', to = ''] = pair.split(' ');
  const back = examples.get(`${to} ${from}`);
  if (!back || from > to) continue;
  console.error(`${from} and ${to} import each other:\n  ${example}\n  ${back}`);
  process.exitCode = 1;
}

/** Undefined for a package. */
function folderOf(specifier: string, importer: string): string | undefined {
  if (!/^(@\/|\.)/.test(specifier)) return undefined;
  const path = specifier.startsWith('@/')
    ? specifier.slice(2)
    : posix.join(posix.dirname(importer), specifier);
  const isFile = ['.ts', '.tsx'].some((ending) => existsSync(path + ending)) || posix.extname(path) !== '';
  return isFile ? posix.dirname(path) : path;
}

/** The two folders at which two paths part. */
function branchesOf(a: string, b: string): string[] {
  const [first = [], second = []] = [a, b].map((path) => path.split('/'));
  const shared = first.findIndex((step, index) => step !== second[index]);
  return [first, second].map((steps) =>
    steps.slice(0, (shared === -1 ? first.length : shared) + 1).join('/'),
  );
}
