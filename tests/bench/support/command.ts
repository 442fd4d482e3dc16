import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';

const REPORT_USAGE = `data:text/javascript,process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())))`;

/** The time and the peak memory that a Node program takes, from its start. Its output is read and dropped. */
export async function timeCommand(args: string[], env: NodeJS.ProcessEnv = {}) {
  const started = performance.now();
  const child = spawn(process.execPath, ['--import', REPORT_USAGE, ...args], {
    env: { ...process.env, ...env },
  });
  child.stdout.resume();
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'close')]);
  if (status !== 0) throw new Error(stderr);
  return { seconds: (performance.now() - started) / 1000, megabytes: JSON.parse(stderr).maxRSS / 1024 };
}
