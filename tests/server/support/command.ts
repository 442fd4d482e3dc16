import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { bin } from '@/package.json';

const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

/** Runs `graphdeck serve` in a process of its own, which no database of the developer's can reach. */
export function runServe(args: string[], env: Record<string, string> = {}) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(PG|DATABASE_URL|GRAPHDECK_)/.test(name),
  );
  const child = spawn(process.execPath, [bin.graphdeck, 'serve', ...args], {
    cwd: ROOT,
    env: { ...Object.fromEntries(inherited), ...env },
  });
  let stderr = '';
  child.stderr.on('data', (chunk) => {
    stderr += chunk;
  });
  const printed = once(child.stdout, 'data').then(([chunk]) => String(chunk).trim());
  const exited = once(child, 'close').then(([status]) => ({ status, stderr }));
  const stop = (signal: NodeJS.Signals) => {
    child.kill(signal);
    return exited;
  };
  onTestFinished(() => stop('SIGKILL'));

  return {
    exited,
    stop,
    stderr: () => stderr,
    endpoint: () => Promise.race([printed, exited.then(() => Promise.reject(new Error(stderr)))]),
  };
}
