import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from 'puppeteer';
import { findBrowsers, type InstalledBrowser } from '@/cli/browser/findBrowsers';
import { launchWithExtension } from '@/cli/browser/launchWithExtension';
import { optionsUrl } from '@/lib/features/navigation/routes';
import { type Host, newHost } from '@/lib/session/host/host';
import { permissionPatternOf } from '@/lib/transport/endpoint';
import { Screen } from './screen';

/** Every installed browser. GRAPHDECK_TEST_BROWSER narrows a run to one, except in CI. */
export const browsers = findBrowsers().filter(
  ({ name }) => process.env.CI || name === (process.env.GRAPHDECK_TEST_BROWSER ?? name),
);
if (browsers.length === 0) throw new Error('No browser was found. Run npm test, which gets one.');

/** A name that the test browsers resolve to 127.0.0.1, and that has no permission at install. */
export const OTHER_HOSTNAME = 'api.graphdeck.test';

export type Extension = Awaited<ReturnType<typeof launchExtension>>;

export interface Options {
  /** The built extension, if not the usual one. */
  folder?: string;
  env?: NodeJS.ProcessEnv;
  /** For servers with a certificate that a test made. */
  trustsAnyCertificate?: boolean;
  /** It has a window, on the display in `env`, and shows its permission prompts. */
  isHeaded?: boolean;
}

/** A headless browser with a new profile and the built extension. */
export async function launchExtension(installed: InstalledBrowser, options: Options = {}) {
  const isFirefox = installed.name === 'firefox';
  const profile = await mkdtemp(join(tmpdir(), 'graphdeck-profile-'));
  const downloads = join(profile, 'downloads');
  const folder =
    options.folder ?? resolve(process.env.GRAPHDECK_TEST_OUTPUT ?? '.output', `${installed.name}-mv3`);
  const launch = () =>
    launchWithExtension(installed, folder, {
      userDataDir: profile,
      env: { ...process.env, ...options.env },
      defaultViewport: null,
      headless: !options.isHeaded,
      acceptInsecureCerts: options.trustsAnyCertificate,
      args: isFirefox
        ? ['--width=1280', '--height=885']
        : [
            '--window-size=1280,943',
            ...(options.trustsAnyCertificate ? ['--ignore-certificate-errors'] : []),
            `--host-resolver-rules=MAP ${OTHER_HOSTNAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`,
          ],
      extraPrefsFirefox: {
        'extensions.webextOptionalPermissionPrompts': options.isHeaded ?? false,
        // Puppeteer otherwise has Firefox pretend about the focus, which real keys do not follow.
        'focusmanager.testmode': !options.isHeaded,
        'network.dns.localDomains': OTHER_HOSTNAME,
        'browser.download.folderList': 2,
        'browser.download.dir': downloads,
        'browser.download.alwaysOpenPanel': false,
      },
      ...(!isFirefox && { downloadBehavior: { policy: 'allow', downloadPath: downloads } }),
    });

  let running = await launch();
  let control: Page | undefined;
  const screens = new Set<Screen>();

  /** Runs a function in one of the extension's pages, where `chrome` is at hand in both browsers. */
  async function evaluate(work, ...values) {
    if (!control) {
      control = await running.browser.newPage();
      await running.open(control, '/newtab.html');
      await [...screens].at(-1)?.page.bringToFront();
    }
    return control.evaluate(work, ...values);
  }

  /** Calls the worker as a page would. Throws an error that has the `failure`. */
  async function call(name: string, input?: unknown) {
    const reply = await evaluate(
      (request) =>
        new Promise((answer) => {
          const port = chrome.runtime.connect();
          port.onMessage.addListener((message) => message.type !== 'interim' && answer(message));
          port.onDisconnect.addListener(() => answer({ failure: { message: 'The port closed.' } }));
          port.postMessage(request);
        }),
      { type: 'call', name, input },
    );
    if (reply.failure) throw Object.assign(new Error(reply.failure.message), { failure: reply.failure });
    return reply.value;
  }

  async function openPage(path: string, within: Pick<Browser, 'newPage'> = running.browser) {
    const page = await within.newPage();
    const screen = new Screen(page);
    screens.add(screen);
    await running.open(page, path);
    return screen;
  }

  async function closePages() {
    for (const { page } of screens) if (!page.isClosed()) await page.close();
    screens.clear();
  }

  return {
    name: installed.name,
    /** The folder that downloads land in. */
    downloads,
    get browser() {
      return running.browser;
    },
    get origin() {
      return running.origin;
    },
    evaluate,
    call,
    openPage,
    /** Opens a route of the options page in a new tab. */
    open: (route: string) => openPage(optionsUrl(route)),

    /** The same in a new container of Firefox's. */
    openInContainer: async (route: string) =>
      openPage(optionsUrl(route), await running.browser.createBrowserContext()),

    /** The tab that the extension itself has opened at an address holding `text`. */
    async openedElsewhere(text: string) {
      for (const deadline = Date.now() + 20_000; Date.now() < deadline; await sleep(100)) {
        for (const page of await running.browser.pages()) {
          if (!(await page.evaluate(() => location.href).catch(() => '')).includes(text)) continue;
          const screen = new Screen(page);
          screens.add(screen);
          return screen;
        }
      }
      throw new Error(`No tab was opened at ${text}.`);
    },

    /** Adds a host and reads its schema, without going through the form. */
    async addHost(endpoint: string, settings: Partial<Host> = {}): Promise<Host> {
      const host = await call('hosts.save', { ...newHost(), name: 'Test host', endpoint, ...settings });
      await call('hosts.connect', { hostId: host.id });
      return host;
    },

    /** Closes the pages and removes the hosts, for the next test. */
    async reset() {
      await closePages();
      for (const { id } of (await call('hosts.list')).hosts) await call('hosts.remove', { hostId: id });
    },

    /** Stops the background, as the browser does when it is idle. */
    async stopWorker() {
      if (isFirefox) {
        await evaluate(async () => {
          const background = await chrome.runtime.getBackgroundPage();
          await new Promise((unloaded) => {
            background.addEventListener('unload', () => unloaded(undefined));
            background.location.reload();
          });
        });
        // Unlike a background that the browser stopped, a reloading one is not woken by a call.
        while (!(await call('hosts.list').catch(() => false))) await sleep(50);
      } else {
        await call('hosts.list');
        const target = await running.browser.waitForTarget((found) => found.type() === 'service_worker');
        // Puppeteer stops the worker and then detaches from it, which fails if the worker was quick to go.
        await (await target.worker()).close().catch((error) => {
          if (!error.message.includes('Target.detachFromTarget')) throw error;
        });
      }
    },

    /** Stands in for the user's "Allow": the next request for this host's permission needs no prompt. */
    async allowPrompt(url: string) {
      if (isFirefox) return;
      const page = await running.browser.newPage();
      await page.goto('chrome://extensions');
      const id = new URL(running.origin).host;
      await page.evaluate(
        (...values) => chrome.developerPrivate.addHostPermission(...values),
        id,
        permissionPatternOf(url),
      );
      await page.close();
    },

    /** Closes the browser and starts it again on the same profile. */
    async restart() {
      await running.browser.close();
      screens.clear();
      control = undefined;
      running = await launch();
    },

    async close() {
      await running.browser.close();
      await rm(profile, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
