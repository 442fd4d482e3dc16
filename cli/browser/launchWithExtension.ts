import { randomUUID } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Browser, type LaunchOptions, launch, type Page } from 'puppeteer-core';
import { GECKO_ID } from '@/lib/values/identity';
import { CHROME_ARGUMENTS, type InstalledBrowser } from './findBrowsers';

const NAVIGATION_TIMEOUT_MS = 30_000;

export interface RunningExtension {
  browser: Browser;
  /** Such as `chrome-extension://…`, with no trailing slash. */
  origin: string;
  /** Shows one of the extension's pages in `page`. */
  open(page: Page, path: string): Promise<void>;
}

/** Starts a browser on the profile in `userDataDir`, with the built extension in `folder` loaded. */
export async function launchWithExtension(
  { name, executablePath }: InstalledBrowser,
  folder: string,
  options: LaunchOptions & { userDataDir: string },
): Promise<RunningExtension> {
  await mkdir(options.userDataDir, { recursive: true });
  const uuid = name === 'firefox' ? await firefoxUuid(options.userDataDir) : undefined;
  const own = uuid ? firefoxOptions(uuid) : chromeOptions();
  const browser = await launch({
    executablePath,
    ...own,
    ...options,
    args: [...(own.args ?? []), ...(options.args ?? [])],
    extraPrefsFirefox: { ...own.extraPrefsFirefox, ...options.extraPrefsFirefox },
  });
  try {
    const id = await browser.installExtension(folder);
    const origin = uuid ? `moz-extension://${uuid}` : `chrome-extension://${id}`;
    return { browser, origin, open: (page, path) => navigate(page, origin, path) };
  } catch (error) {
    await browser.close();
    throw error;
  }
}

function chromeOptions(): LaunchOptions {
  return {
    browser: 'chrome',
    pipe: true,
    enableExtensions: true,
    args: CHROME_ARGUMENTS,
  };
}

function firefoxOptions(uuid: string): LaunchOptions {
  return {
    browser: 'firefox',
    args: ['--remote-allow-system-access'],
    extraPrefsFirefox: {
      'extensions.webextensions.uuids': JSON.stringify({ [GECKO_ID]: uuid }),
      // A temporary add-on is uninstalled at exit, which would take the user's hosts with it.
      'extensions.webextensions.keepStorageOnUninstall': true,
      'extensions.webextensions.keepUuidOnUninstall': true,
    },
  };
}

/** Firefox files an extension's data under a UUID, so a profile must keep the one that it was first given. */
async function firefoxUuid(profile: string): Promise<string> {
  const file = join(profile, 'graphdeck-uuid');
  const uuid = await readFile(file, 'utf8').catch(() => randomUUID());
  await writeFile(file, uuid);
  return uuid;
}

/** Firefox goes to an extension's page but never reports it, so we watch for the page instead. */
async function navigate(page: Page, origin: string, path: string): Promise<void> {
  const going = page.goto(origin + path, { timeout: NAVIGATION_TIMEOUT_MS });
  if (origin.startsWith('chrome')) return void (await going);

  going.catch(() => {});
  const hasArrived = (start: string): boolean =>
    location.href.startsWith(start) && document.readyState === 'complete';
  for (const deadline = Date.now() + NAVIGATION_TIMEOUT_MS; Date.now() < deadline; await sleep(50)) {
    if (await page.evaluate(hasArrived, origin + path.replace(/#.*/, '')).catch(() => false)) return;
  }
  throw new Error(`Firefox did not open ${path.replace(/#.*/, '')}.`);
}
