import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { routes } from '@/lib/features/navigation/routes';
import { canPressRealKeys, startDisplay } from '../support/browser/display';
import { browsers, launchExtension, OTHER_HOSTNAME } from '../support/browser/extension';
import { openSite, watchedOperations } from '../support/browser/watching';
import { startNotesApi } from '../support/notesApi';
import { forThisTest, serverFor } from '../support/servers';
import { answerCors, startWatchedApp } from '../support/watchedApp';

const PATIENCE = { timeout: 20_000 };
/** Browsers ignore an answer that comes too soon to have been meant. */
const READING_MS = 1500;
const ANSWERS = {
  chrome: { allow: ['Tab', 'Return'], deny: ['Escape'] },
  firefox: { allow: ['alt+a'], deny: ['alt+d'] },
};

describe.runIf(canPressRealKeys).each(browsers)('in a real window of $name', (installed) => {
  const display = serverFor(startDisplay);

  async function start() {
    const api = await forThisTest(startNotesApi());
    const extension = await forThisTest(launchExtension(installed, { env: display.env, isHeaded: true }));
    await extension.call('hosts.list');
    /** Runs in the toolbar's popup, if that is open. */
    const inPopup = (work, ...values) =>
      extension.evaluate(
        `chrome.extension.getViews({ type: 'popup' }).map((view) => (${work})(view.document, ...${JSON.stringify(values)}))[0]`,
      );
    const popupText = async () => (await inPopup(({ body }) => body?.innerText.replace(/\s+/g, ' '))) ?? '';
    const popupShows = (text) => expect.poll(popupText, PATIENCE).toMatch(text);
    const focusInPopup = (name) =>
      inPopup(
        (page, text) =>
          [...page.querySelectorAll('button')]
            .find((one) => (one.ariaLabel ?? one.innerText) === text)
            .focus(),
        name,
      );
    return { api, extension, inPopup, popupShows, focusInPopup };
  }

  async function answerPrompt(
    answer: 'allow' | 'deny',
    ask: () => Promise<unknown>,
    hasFocus: () => Promise<unknown>,
  ) {
    const before = await display.countWindows();
    await ask();
    // Chromium's prompt takes the focus, and Firefox's has a window of its own.
    const isAsking = async () =>
      installed.name === 'chrome' ? !(await hasFocus()) : (await display.countWindows()) > before;
    await expect.poll(isAsking, PATIENCE).toBe(true);
    await sleep(READING_MS);
    await display.press(...ANSWERS[installed.name][answer]);
  }

  it('a host elsewhere gets nothing while the prompt is refused, and connects once it is granted', async () => {
    const { api, extension } = await start();
    const screen = await extension.open(routes.newHost(api.endpoint.replace('127.0.0.1', OTHER_HOSTNAME)));
    await screen.find('Connect');
    const hasFocus = () => screen.page.evaluate(() => document.hasFocus());
    await answerPrompt('deny', () => screen.click('Connect'), hasFocus);
    await screen.sees(`no permission to reach ${OTHER_HOSTNAME}`);
    expect(api.requests).toEqual([]);

    await answerPrompt('allow', () => screen.click('Grant permission'), hasFocus);
    await screen.sees('Found 1 collection');
    const { origins } = await extension.evaluate(() => chrome.permissions.getAll());
    expect(origins.filter((origin) => !/localhost|127/.test(origin))).toEqual([`http://${OTHER_HOSTNAME}/*`]);
  });

  it('the toolbar’s popup finds and edits a record by the keyboard, and watches the tab beneath it', async () => {
    const { api, extension, inPopup, popupShows, focusInPopup } = await start();
    api.intercept = answerCors;
    await extension.addHost(api.endpoint);
    const app = await forThisTest(startWatchedApp(api.endpoint, OTHER_HOSTNAME));
    const site = await openSite(extension, app.url);
    await site.sees('First');

    await display.press('alt+shift+g');
    await popupShows('Third');
    await expect.poll(() => inPopup((page) => page.hasFocus()), PATIENCE).toBe(true);
    await display.press('Down', 'Down');
    await expect
      .poll(() => inPopup(({ activeElement }) => activeElement.innerText), PATIENCE)
      .toMatch(/^Second/);
    await display.press('Up', 'Up');
    await display.type('thi');
    await display.press('Return');
    await popupShows(/Third.*Title/);
    await inPopup((page) =>
      [...page.querySelectorAll('input')].find(({ value }) => value === 'Third').select(),
    );
    await inPopup((page) =>
      [...page.querySelectorAll('input')].find(({ value }) => value === 'Third').focus(),
    );
    await display.type('Third, edited');
    await display.press('Return');
    await expect.poll(() => api.notes[2].title, PATIENCE).toBe('Third, edited');
    await focusInPopup('Back to the list');
    await display.press('Return');
    await expect.poll(() => inPopup(({ activeElement }) => activeElement.value), PATIENCE).toBe('thi');

    await focusInPopup('Watch this tab');
    await answerPrompt(
      'allow',
      () => display.press('Return'),
      () => inPopup((page) => page.hasFocus()),
    );
    await expect.poll(() => extension.call('watch.tabs'), PATIENCE).toMatchObject([{ origin: app.origin }]);
    await site.page.evaluate(() => window.app.renew());
    await expect.poll(() => watchedOperations(extension), PATIENCE).toMatchObject([{ name: 'Notes' }]);
  });
});
