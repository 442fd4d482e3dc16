import { existsSync } from 'node:fs';
import { cp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { optionsUrl, routes } from '@/lib/features/navigation/routes';
import { messageOf } from '@/lib/values/failure';
import type { RunningServer } from '@/server/startServer';
import { homeFolder } from '../store/homeFolder';
import { type BrowserName, findBrowsers, hasDisplay, type InstalledBrowser } from './findBrowsers';
import { launchWithExtension } from './launchWithExtension';
import { snapFolderOf } from './snapFolder';

type Close = () => Promise<void>;

/** The built extensions lie beside the folder of the bundled command line. */
function extensionFolder(name: BrowserName): string {
  return fileURLToPath(new URL(`../${name}-mv3`, import.meta.url));
}

/** Opens the first browser that works on `server`'s data. If none does, it says how to do that by hand. */
export async function openBrowser(server: RunningServer): Promise<Close> {
  // `npm start` builds the extension for one browser only.
  const installed = hasDisplay()
    ? findBrowsers().filter(({ name }) => existsSync(extensionFolder(name)))
    : [];
  for (const browser of installed) {
    try {
      console.error(`Opening ${browser.executablePath}…`);
      return await openIn(browser, server);
    } catch (error) {
      console.error(`It did not open: ${messageOf(error).split('\n')[0]}`);
    }
  }

  const why = hasDisplay()
    ? 'No Chrome, Chromium or Edge 148+, or Firefox 140+, could be opened.'
    : 'There is no display.';
  console.error(`
${why} The server keeps running. To load the extension by hand:
  Chrome   Open chrome://extensions, switch Developer mode on, choose "Load unpacked", and pick
           ${extensionFolder('chrome')}
  Firefox  Open about:debugging#/runtime/this-firefox, choose "Load Temporary Add-on", and pick
           ${join(extensionFolder('firefox'), 'manifest.json')}
Then open a new tab, choose "Connect a host", and enter ${server.endpoint}
${(['chrome', 'firefox'] as const).map(extensionFolder).every(existsSync) ? '' : 'npm run build makes the folder that is missing.\n'}`);
  return async () => {};
}

async function openIn(
  installed: InstalledBrowser,
  { id, name, endpoint, token }: RunningServer,
): Promise<Close> {
  const snapFolder = snapFolderOf(installed.executablePath);
  const folder = snapFolder ? join(snapFolder, 'extension') : extensionFolder(installed.name);
  if (snapFolder) {
    await rm(folder, { recursive: true, force: true });
    await cp(extensionFolder(installed.name), folder, { recursive: true });
  }
  const { browser, open } = await launchWithExtension(installed, folder, {
    userDataDir: join(snapFolder ?? homeFolder(), 'profiles', installed.name),
    headless: false,
    defaultViewport: null,
    ignoreDefaultArgs: ['--enable-automation'],
    // Puppeteer would kill the browser and exit before the database was closed.
    handleSIGINT: false,
    handleSIGTERM: false,
  });

  try {
    const page = (await browser.pages())[0] ?? (await browser.newPage());
    await open(page, optionsUrl(routes.localHost({ id, name, endpoint, token })));
    // If it cannot connect, the page itself says why.
    page
      .waitForFunction(() => location.hash.startsWith('#/data'), { polling: 200, timeout: 0 })
      .then(
        () => console.error(`Graphdeck is open on ${name}.`),
        () => {},
      );
  } catch (error) {
    await browser.close();
    throw error;
  }

  const tellClosed = (): void =>
    console.error('The browser was closed. The server keeps running until Ctrl+C.');
  browser.once('disconnected', tellClosed);
  return () => browser.removeAllListeners('disconnected').close();
}
