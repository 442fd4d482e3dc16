import { chmod, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { build } from 'esbuild';
import ts from 'typescript';
import { bin, dependencies, exports as entryPoints } from '@/package.json';

const SERVER = 'server/index.ts';

/**
 * Bundles the command line, since the overrides that keep its libraries on Node 20 do not reach people who
 * install the package. Only `dependencies`, which load files of their own, stay outside.
 */
export async function buildCli(): Promise<void> {
  const outdir = dirname(bin.graphdeck);
  await rm(outdir, { recursive: true, force: true });
  await build({
    entryPoints: {
      graphdeck: 'cli/main.ts',
      server: SERVER,
      pgliteWorker: 'server/database/pgliteWorker.ts',
    },
    outdir,
    bundle: true,
    splitting: true,
    platform: 'node',
    // graphql's CommonJS build reaches every function through getters, which slows each resolved field.
    mainFields: ['module', 'main'],
    format: 'esm',
    target: 'node20.19',
    external: [...Object.keys(dependencies), 'pg-native'],
    define: { 'process.env.NODE_ENV': '"production"' },
    banner: {
      js: [
        '#!/usr/bin/env node',
        "import { createRequire as createBundleRequire } from 'node:module';",
        'const require = createBundleRequire(import.meta.url);',
      ].join('\n'),
    },
    logLevel: 'warning',
  });
  await chmod(bin.graphdeck, 0o755);
  const { outputText } = ts.transpileDeclaration(await readFile(SERVER, 'utf8'), {});
  await writeFile(entryPoints['./server'].types, outputText);
}
