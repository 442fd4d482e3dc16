import { resolve } from 'node:path';
import {
  Browser,
  detectBrowserPlatform,
  getInstalledBrowsers,
  install,
  resolveBuildId,
} from '@puppeteer/browsers';
import { findBrowsers } from '@/cli/browser/findBrowsers';
import { messageOf } from '@/lib/values/failure';

const cacheDir = resolve('.cache/browsers');

const WHAT_TO_INSTALL = `The browser tests need Chrome or Chromium 148+, or Firefox 140+ (in CI, both).
  Debian:   sudo apt-get install chromium firefox-esr
  macOS:    brew install --cask google-chrome firefox
  Windows:  winget install Google.Chrome Mozilla.Firefox
If one is installed in an unusual place, give its path in GRAPHDECK_CHROME or GRAPHDECK_FIREFOX.`;

/** Makes sure that the tests have a browser, and gives the environment in which they will find it. */
export async function getBrowsers(): Promise<NodeJS.ProcessEnv> {
  const found = findBrowsers();
  for (const { executablePath } of found) console.log(`Using ${executablePath}`);
  if (found.length >= (process.env.CI ? 2 : 1)) return {};
  try {
    if (process.env.CI) throw new Error('CI runs both browsers, and one is missing.');
    return { GRAPHDECK_CHROME: await downloadChrome() };
  } catch (error) {
    console.error(`${messageOf(error)}\n\n${WHAT_TO_INSTALL}`);
    process.exit(1);
  }
}

async function downloadChrome(): Promise<string> {
  const [downloaded] = await getInstalledBrowsers({ cacheDir });
  if (downloaded) return downloaded.executablePath;

  console.log('No browser was found. Downloading Chrome for Testing…');
  const platform = detectBrowserPlatform();
  if (!platform) throw new Error('There is no download for this system.');
  const buildId = await resolveBuildId(Browser.CHROME, platform, 'stable');
  const chrome = await install({
    browser: Browser.CHROME,
    buildId,
    cacheDir,
    downloadProgressCallback: 'default',
  });
  return chrome.executablePath;
}
