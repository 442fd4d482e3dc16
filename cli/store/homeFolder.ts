import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';

/** Where Graphdeck keeps this user's data, such as the sample shop and browser profiles. */
export function homeFolder(env = process.env, platform = process.platform): string {
  if (env.GRAPHDECK_HOME) return resolve(env.GRAPHDECK_HOME);
  if (platform === 'win32') return join(env.LOCALAPPDATA || join(homedir(), 'AppData', 'Local'), 'Graphdeck');
  if (platform === 'darwin') return join(homedir(), 'Library', 'Application Support', 'Graphdeck');
  // The XDG specification has a relative path ignored.
  const data = env.XDG_DATA_HOME;
  return join(data && isAbsolute(data) ? data : join(homedir(), '.local', 'share'), 'graphdeck');
}

export function sampleFolder(): string {
  return join(homeFolder(), 'sample-shop');
}
