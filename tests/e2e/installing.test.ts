import { execFile } from 'node:child_process';
import { createHash, createPublicKey } from 'node:crypto';
import { cp, mkdir, readFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { launch } from 'puppeteer';
import { expect, it } from 'vitest';
import { CHROME_ARGUMENTS } from '@/cli/browser/findBrowsers';
import { GECKO_ID } from '@/lib/values/identity';
import { browsers } from '../support/browser/extension';
import { scratchFolder } from '../support/runCommand';
import { forThisTest } from '../support/servers';

const run = promisify(execFile);

/** The builds that are known to install an extension for good that no store has signed. */
const UNLOCKED = /^Chromium .*Debian|^Mozilla Firefox \S+esr/m;

/** Each puts the built extension into a profile, and gives the options that let the browser take it. */
const INSTALLERS = {
  async chrome(built, profile, executablePath) {
    const folder = join(profile, 'package');
    await cp(built, folder, { recursive: true });
    const { key: _unpackedOnly, ...manifest } = JSON.parse(
      await readFile(join(built, 'manifest.json'), 'utf8'),
    );
    await writeFile(join(folder, 'manifest.json'), JSON.stringify(manifest));
    const packing = ['--headless', `--user-data-dir=${folder}-profile`, `--pack-extension=${folder}`];
    await run(executablePath, [...CHROME_ARGUMENTS, ...packing]);

    // An id is the start of its key's hash, with the letters a to p as digits.
    const key = createPublicKey(await readFile(`${folder}.pem`)).export({ type: 'spki', format: 'der' });
    const hash = createHash('sha256').update(key).digest('hex').slice(0, 32);
    const id = hash.replace(/./g, (digit) => 'abcdefghijklmnop'[Number.parseInt(digit, 16)]);
    const entry = { external_crx: `${folder}.crx`, external_version: manifest.version };
    await mkdir(join(profile, 'External Extensions'));
    await writeFile(join(profile, 'External Extensions', `${id}.json`), JSON.stringify(entry));
    const args = [...CHROME_ARGUMENTS, '--host-resolver-rules=MAP * ~NOTFOUND'];
    return { args, pipe: true, enableExtensions: true, ignoreDefaultArgs: ['--disable-default-apps'] };
  },

  async firefox(built, profile) {
    await cp(built, join(profile, 'extensions', GECKO_ID), { recursive: true });
    const extraPrefsFirefox = { 'xpinstall.signatures.required': false, 'extensions.autoDisableScopes': 0 };
    return { args: ['--remote-allow-system-access'], extraPrefsFirefox };
  },
};

it.for(browsers)(
  'opens the form for a first host once it is installed for good in $name',
  async ({ name, executablePath }, { skip }) => {
    skip(process.platform !== 'linux' || !UNLOCKED.test((await run(executablePath, ['--version'])).stdout));
    const built = resolve(process.env.GRAPHDECK_TEST_OUTPUT ?? '.output', `${name}-mv3`);
    const userDataDir = await scratchFolder();
    const options = await INSTALLERS[name](built, userDataDir, executablePath);
    const browser = await forThisTest(launch({ browser: name, executablePath, userDataDir, ...options }));

    const titleOf = (page) => page.evaluate(() => document.title).catch(String);
    const titles = async () => Promise.all((await browser.pages()).map(titleOf));
    await expect.poll(titles, { timeout: 60_000 }).toContain('Connect a host · Graphdeck');
  },
);
