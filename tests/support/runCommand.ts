import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Readable } from 'node:stream';
import { onTestFinished } from 'vitest';
import { bin } from '@/package.json';

interface Options {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
  input?: string | Uint8Array | Readable;
}

/** Runs a program for the length of the test. No database of the developer's can reach it. */
export function runProgram(program: string, args: string[], { cwd, env, input }: Options = {}) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(PG|DATABASE_URL|NODE_ENV|VITEST|npm_)/.test(name),
  );
  const child = spawn(program, args, { cwd, env: { ...Object.fromEntries(inherited), ...env } });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) {
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  }
  child.stdin.on('error', () => {});
  if (input instanceof Readable) input.pipe(child.stdin);
  else child.stdin.end(input);
  const exited = once(child, 'close').then(([status]) => ({ status, ...output }));
  onTestFinished(async () => void (child.kill() && (await exited)));
  return { child, output, exited };
}

/** Runs the built command line. */
export function runGraphdeck(args: string[], options?: Options) {
  const env = { GRAPHDECK_HOME: homeOfThisTest(), ...options?.env };
  return runProgram(process.execPath, [resolve(bin.graphdeck), ...args], { ...options, env });
}

/** An empty folder for the length of the test. */
export async function scratchFolder(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'graphdeck-test-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

let home: string | undefined;

/** The commands of one test share a data folder, and none touches the developer's. */
function homeOfThisTest(): string {
  if (home) return home;
  const folder = mkdtempSync(join(tmpdir(), 'graphdeck-home-'));
  onTestFinished(async () => {
    home = undefined;
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  });
  home = folder;
  return folder;
}
