import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { findBrowsers } from '@/cli/browser/findBrowsers';
import { snapFolderOf } from '@/cli/browser/snapFolder';
import { runGraphdeck, scratchFolder } from '../support/runCommand';
import { sendTo } from '../support/sendTo';

it('keeps serving when no browser opens, and says how to load the extension by hand', {
  timeout: 180_000,
}, async () => {
  const home = await scratchFolder();
  const missing = join(home, 'no-browser');
  const { output } = runGraphdeck(['start', '--port', '0'], {
    env: { GRAPHDECK_HOME: home, GRAPHDECK_CHROME: missing, GRAPHDECK_FIREFOX: missing },
  });
  await expect.poll(() => output.stderr, { timeout: 170_000 }).toContain('Press Ctrl+C');

  const paths = output.stderr.match(/(?<=^ +)\S.*-mv3.*$/gm);
  expect(paths.map(existsSync)).toEqual([true, true]);
  expect(output.stderr).toContain(`enter ${output.stdout}`);
  const { result } = await sendTo(output.stdout.trim())({ document: '{ categories { totalCount } }' });
  expect(result.data.categories.totalCount).toBe(12);
});

it.each([
  ['linux', 'PATH', 'firefox-esr', 'firefox'],
  ['linux', 'PATH', 'microsoft-edge', 'chrome'],
  ['win32', 'PROGRAMFILES(X86)', 'Microsoft/Edge/Application/msedge.exe', 'chrome'],
  ['darwin', 'HOME', 'Applications/Chromium.app/Contents/MacOS/Chromium', 'chrome'],
  ['win32', 'LOCALAPPDATA', 'Google/Chrome/Application/chrome.exe', 'chrome'],
])('finds a browser where %s keeps it', async (platform, variable, path, name) => {
  const folder = await scratchFolder();
  await mkdir(dirname(join(folder, path)), { recursive: true });
  await writeFile(join(folder, path), '');
  // On a Mac, the machine's own Chrome comes first.
  const executablePath =
    platform === 'darwin' && process.platform === 'darwin' ? expect.any(String) : join(folder, path);
  expect(findBrowsers({ [variable]: folder }, platform)).toContainEqual({ name, executablePath });
});

it('tries a browser that the environment names first', () => {
  expect(findBrowsers({ ...process.env, GRAPHDECK_CHROME: '', GRAPHDECK_FIREFOX: '/my/firefox' })[0]).toEqual(
    { name: 'firefox', executablePath: '/my/firefox' },
  );
});

it('gives a browser from a snap a folder that it can read, also behind a script', async () => {
  const script = join(await scratchFolder(), 'firefox');
  await writeFile(script, '#!/bin/sh\nexec /snap/bin/firefox "$@"\n');
  expect([script, '/snap/bin/chromium', process.execPath].map((path) => snapFolderOf(path, 'home'))).toEqual([
    join('home/snap/firefox/common/graphdeck'),
    join('home/snap/chromium/common/graphdeck'),
    undefined,
  ]);
});
