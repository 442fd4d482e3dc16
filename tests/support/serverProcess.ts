import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { freePort } from './postgres';

function optionsFor(name: string, env: NodeJS.ProcessEnv) {
  return {
    cwd: fileURLToPath(new URL(`../servers/${name}`, import.meta.url)),
    env: { ...process.env, ...env },
  };
}

/** Runs Node to its end in one of tests/servers. */
export function runInServer(name: string, args: string[], env: NodeJS.ProcessEnv): Promise<unknown> {
  return promisify(execFile)(process.execPath, args, optionsFor(name, env));
}

/** Runs Node in one of tests/servers, and waits until it answers on the port that it is given in PORT. */
export async function startServerProcess(
  name: string,
  args: string[],
  env: NodeJS.ProcessEnv,
  path = '/api/graphql',
) {
  const port = await freePort();
  const child = spawn(process.execPath, args, optionsFor(name, { ...env, PORT: String(port) }));
  const ended = once(child, 'close');
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (text) => {
      output += text;
    });
  }

  const origin = `http://127.0.0.1:${port}`;
  while (!(await fetch(origin).catch(() => false))) {
    if (await Promise.race([ended, sleep(100)])) throw new Error(`${name} ended as it started:\n${output}`);
  }
  return {
    endpoint: origin + path,
    async close() {
      child.kill();
      await ended;
    },
  };
}
