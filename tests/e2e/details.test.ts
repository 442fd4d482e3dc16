import { expect, it } from 'vitest';
import { routes } from '@/lib/features/navigation/routes';
import { newQuery } from '@/lib/features/workbench/query';
import { inOneBrowser } from '../support/browser/inEachBrowser';
import { addBareHost, openQuery, pick, RESULT } from '../support/browser/workbench';
import { startLiveHost } from '../support/liveHost';
import { startNotesApi } from '../support/notesApi';
import { forThisTest, serverFor } from '../support/servers';
import { startShop } from '../support/shop';

const shop = serverFor(startShop);
const pinOf = (hostId, collectionId, shape) => ({
  id: shape.kind,
  hostId,
  title: 'Pinned',
  source: { kind: 'view', collectionId, parameters: {} },
  shape,
});

inOneBrowser('the new tab', (extension) => {
  it('fits a team’s dark logo, its name, a long host name and twelve bars', async () => {
    const { id } = await extension.addHost(shop.endpoint, { name: 'W'.repeat(80) });
    const logo = await extension.evaluate(() => {
      const canvas = document.createElement('canvas');
      canvas.getContext('2d').fillRect(20, 20, 100, 100);
      return canvas.toDataURL();
    });
    await extension.call('settings.change', { name: 'Back office', logo, theme: 'dark' });
    await extension.call(
      'pins.save',
      pinOf(id, 'categories', {
        kind: 'bar',
        measure: { kind: 'count' },
        grouping: { field: 'name', byMonth: false },
      }),
    );
    const tab = await extension.openPage('/newtab.html');
    await tab.page.setViewport({ width: 800, height: 800 });
    await tab.sees('Organisations that use Back office');
    for (const { name } of await shop.sql('select name from categories'))
      await tab.sees(name, '[role="img"]');
    await expect
      .poll(() => tab.page.$eval('header img', (image) => getComputedStyle(image).backgroundColor))
      .toBe('rgb(233, 235, 241)');
    expect(await tab.page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(800);
    await extension.call('settings.change', { name: '', logo: null, theme: 'system' });
  });

  it('says that secrets are gone, reads a pin as soon as they are back or on Refresh, and keeps its schema', async () => {
    const api = await forThisTest(startNotesApi());
    const host = await extension.addHost(api.endpoint, {
      signIn: { type: 'bearer', token: 'abc' },
      keepSecrets: 'until the browser closes',
    });
    await extension.call(
      'pins.save',
      pinOf(host.id, 'notes', { kind: 'number', measure: { kind: 'count' } }),
    );
    await extension.restart();
    const tab = await extension.openPage('/newtab.html');
    await tab.sees('needs its secrets again');
    await tab.click('Refresh');
    await tab.find('Not refreshed', '[role="img"]');

    api.notes.pop();
    await extension.call('hosts.save', host);
    await extension.call('storage.clear', { kind: 'schemas' });
    await tab.reload();
    await tab.sees(/Pinned.* 2 /, 'article');
    api.notes.pop();
    await tab.click('Refresh');
    await tab.sees(/Pinned.* 1 /, 'article');
  });
});

inOneBrowser('the workbench', (extension) => {
  it('keeps a subscription through Escape in its search', async () => {
    const api = await forThisTest(startLiveHost());
    const host = await addBareHost(extension, api.endpoint, { signIn: { type: 'bearer', token: api.token } });
    const screen = await openQuery(extension, host.id, { document: 'subscription { said }' });
    await screen.click('Run');
    await expect.poll(api.listeners).toBe(1);
    api.say('one');
    await screen.fill('Search the result', 'one');
    await screen.press('Escape', 'Escape');
    api.say('two');
    await screen.sees('2 events', RESULT);
    expect(await screen.valueOf('Search the result')).toBe('');
  });

  it('keeps a search over Table, and follows a renamed operation and each tab’s variables', async () => {
    const api = await forThisTest(startNotesApi());
    const { id: hostId } = await extension.addHost(api.endpoint);
    const query = newQuery({ document: 'query ($limit: Int) { notes(limit: $limit) { title } }' });
    await extension.call('library.saveOperation', {
      hostId,
      item: { id: 'a', name: 'Old', notes: '', folderId: null, query },
    });
    const screen = await openQuery(extension, hostId, {
      document: 'query ($id: BigInt!) { note(id: $id) { id } }',
    });
    await screen.sees('{ "id": … }');
    await screen.click('Saved');
    await screen.click('Old', 'aside');
    await screen.sees('{ "limit": … }');

    await screen.click('Run');
    await screen.fill('Search the result', 'Second');
    await screen.sees('1 of 1');
    await screen.click('Table');
    await screen.click('JSON');
    expect(await screen.valueOf('Search the result')).toBe('Second');

    await pick(screen, 'Actions for Old', 'Edit…');
    await screen.fill('Name', 'Renamed');
    await screen.press('Enter');
    await screen.sees('Renamed', 'aside');
    await screen.seesNo('Old');
  });
});

inOneBrowser('records', (extension) => {
  it('names what was refused, offers no Unlink that cannot work, and has one Tab stop for the headings', async () => {
    const { id } = await extension.addHost(shop.endpoint);
    const [{ customer_id: customer }] = await shop.sql('select customer_id from orders where id = 1001');
    const screen = await extension.open(
      routes.data(id, 'customers', { record: JSON.stringify({ id: customer }) }),
    );
    await screen.sees('1001', '[aria-label="Orders"]');
    expect(await screen.page.$('[aria-label="Orders"] [aria-label^="Unlink"]')).toBeNull();
    await screen.click('Delete', 'aside');
    await screen.click(/^Delete/, '[role="dialog"]');
    await screen.sees('Not deleted');

    const focused = () =>
      screen.page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.innerText);
    expect(await screen.page.$$('thead :is(button, hr):not([tabindex="-1"])')).toHaveLength(1);
    await (await screen.find('Name', 'thead button')).focus();
    await screen.press('ArrowRight', 'ArrowDown');
    expect(await focused()).toBe('Reorder Email');
    await screen.press('ArrowDown');
    expect(await focused()).toBe('Width of Email');
  });
});
