import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { homeFolder } from '@/cli/store/homeFolder';

test.each([
  ['linux', {}, join(homedir(), '.local/share/graphdeck')],
  ['linux', { XDG_DATA_HOME: '/data' }, join('/data/graphdeck')],
  ['linux', { XDG_DATA_HOME: 'relative' }, join(homedir(), '.local/share/graphdeck')],
  ['darwin', {}, join(homedir(), 'Library/Application Support/Graphdeck')],
  ['win32', { LOCALAPPDATA: '/local' }, join('/local/Graphdeck')],
  ['darwin', { GRAPHDECK_HOME: 'here' }, resolve('here')],
] as const)('on %s with %j', (platform, env, folder) => {
  expect(homeFolder(env, platform)).toBe(folder);
});
