import { readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

const IN_SNAP = /\/snap\/bin\/([\w-]+)/;
const MAX_SCRIPT_BYTES = 20_000;

/**
 * A folder that a browser from a snap can read, which the home folder's hidden ones are not. Undefined for any other
 * browser. On Ubuntu, /usr/bin/firefox and /usr/bin/chromium-browser are scripts that start the snap.
 */
export function snapFolderOf(executablePath: string, home: string = homedir()): string | undefined {
  const size = statSync(executablePath, { throwIfNoEntry: false })?.size ?? Infinity;
  const script = size <= MAX_SCRIPT_BYTES ? readFileSync(executablePath, 'latin1') : '';
  const [, snap] = IN_SNAP.exec(executablePath) ?? IN_SNAP.exec(script) ?? [];
  return snap && join(home, 'snap', snap, 'common', 'graphdeck');
}
