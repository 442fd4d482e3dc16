import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { DEFAULT_SETTINGS } from '@/lib/features/settings/settings';
import { OTHER_HOSTNAME } from '../support/browser/extension';
import { inEachBrowser } from '../support/browser/inEachBrowser';
import { startMockHost } from '../support/mockHost';
import { forThisTest } from '../support/servers';

const SCRIPTED_SVG = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8" onload="localStorage.ran = 1">
  <script>localStorage.ran = 1</script><rect width="8" height="8" fill="teal"/></svg>`;

function startEvents() {
  return startMockHost('scalar Date type Event { id: ID!, day: Date } type Query { events: [Event!]! }', {
    events: [{ id: '1', day: '2031-03-01' }],
  });
}

inEachBrowser('settings', (extension) => {
  async function upload(screen, section, name, content) {
    await mkdir(extension.downloads, { recursive: true });
    await writeFile(join(extension.downloads, name), content);
    const input = await screen.page.waitForSelector(`[aria-label="${section}"] input[type="file"]`);
    await input.uploadFile(join(extension.downloads, name));
  }

  it('brands the new tab, keeping only the pixels of an SVG', async () => {
    const screen = await extension.open('/settings');
    await screen.choose('Theme', 'Dark');
    await screen.fill('Name', 'Back office');
    await screen.fill('Headline', 'All our data\nin one place.');
    await screen.click('Show the technologies');
    await upload(screen, 'Organisations', 'broken.png', 'not a picture');
    await screen.sees('broken.png cannot be read as a picture');
    await upload(screen, 'Organisations', 'Example Works.svg', SCRIPTED_SVG);
    await screen.find('Remove Example Works');

    const tab = await extension.openPage('/newtab.html');
    await tab.sees(/Back office.*All our data in one place\..*Example Works/);
    expect(await tab.text()).not.toMatch(/Sample logos|Example Labs|Command line/);
    expect(await tab.page.$eval('main img', ({ src }) => src)).toMatch(/^data:image\/png/);
    expect(await tab.page.evaluate(() => localStorage.ran)).toBeUndefined();

    // The script that blocks the first paint gets the theme right with no help from the others.
    const theme = await tab.page.evaluate(async () => {
      const { src, type, defer } = document.head.querySelector('script[src="/look.js"]');
      delete document.documentElement.dataset.theme;
      await new Promise((onload) =>
        document.head.append(Object.assign(document.createElement('script'), { src, onload })),
      );
      return !type && !defer && getComputedStyle(document.documentElement).colorScheme;
    });
    expect(theme).toBe('dark');

    await extension.call('settings.change', DEFAULT_SETTINGS);
    await tab.sees('Sample logos');
    expect([...screen.errors, ...tab.errors]).toEqual([]);
  });

  it('restyles dates, clears stored data by kind, and revokes a permission', async () => {
    const api = await forThisTest(startEvents());
    const endpoint = api.endpoint.replace('127.0.0.1', OTHER_HOSTNAME);
    await extension.allowPrompt(endpoint);
    const screen = await extension.open('/hosts');
    await screen.fill('Host', endpoint);
    await screen.click('Connect');
    await screen.click('Browse data');
    await screen.sees('1 Mar 2031');
    const table = await screen.route();

    await screen.go('/settings');
    await screen.choose('Dates in tables', 'Mar 14, 2031');
    await screen.go(table);
    await screen.sees('Mar 1, 2031');

    await screen.go('/settings');
    expect((await extension.call('storage.usage')).schemas).toBeGreaterThan(1000);
    await screen.click('Clear the schemas');
    await screen.click('Clear', '[role="dialog"]');
    await expect.poll(async () => (await extension.call('storage.usage')).schemas).toBe(0);

    await screen.click(`Revoke http://${OTHER_HOSTNAME}/*`);
    await screen.seesNo(OTHER_HOSTNAME, '[aria-label="Permissions"]');
    const { activeId: hostId } = await extension.call('hosts.list');
    await expect(extension.call('hosts.check', { hostId })).rejects.toThrow('no permission');
  });
});
