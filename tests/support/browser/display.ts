import { execFile, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';

/** A browser's own prompts and its toolbar are out of a driver's reach, and take real keys on a virtual display. */
export const canPressRealKeys =
  Boolean(process.env.CI) ||
  ['Xvfb', 'xdotool'].every((program) => spawnSync('which', [program]).status === 0);

export async function startDisplay() {
  const server = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1400x1000x24']);
  const [number] = await once(server.stdout, 'data');
  const env = { DISPLAY: `:${String(number).trim()}`, WAYLAND_DISPLAY: '' };
  const xdotool = (...words: string[]) =>
    promisify(execFile)('xdotool', words, { env: { ...process.env, ...env } });
  // With no window manager, keys go to the window under the pointer.
  await xdotool('mousemove', '640', '200');
  return {
    env,
    countWindows: async () =>
      (await xdotool('search', '--onlyvisible', '--name', '')).stdout.trim().split('\n').length,
    type: (text: string) => xdotool('type', text),
    press: (...keys: string[]) => xdotool('key', '--delay', '150', ...keys),
    close: async () => void server.kill(),
  };
}
