import { expect, it } from 'vitest';
import { routes } from '@/lib/features/navigation/routes';
import { REFRESH_INTERVAL_MS } from '@/lib/features/pins/pin';
import { newQuery } from '@/lib/features/workbench/query';
import { inEachBrowser } from '../support/browser/inEachBrowser';
import { EDITOR, pick } from '../support/browser/workbench';
import { startMockHost } from '../support/mockHost';
import { startNotesApi } from '../support/notesApi';
import { forThisTest } from '../support/servers';
import { startShop } from '../support/shop';

const NOTES = [
  { title: 'First', views: 1200 },
  { title: 'Second', views: 34 },
];

/** Drags one handle onto another with the mouse, and lets go once the move is announced. */
async function dragOnto(screen, moved, target, announcement) {
  const { mouse } = screen.page;
  const from = await (await screen.find(moved)).clickablePoint();
  const to = await (await screen.find(target)).clickablePoint();
  await mouse.move(from.x, from.y);
  await mouse.down();
  await mouse.move(to.x, to.y, { steps: 10 });
  await screen.sees(announcement);
  await mouse.up();
}

inEachBrowser('pins', (extension) => {
  /** Makes every pin due, as a minute's wait would. */
  async function letAMinutePass() {
    await extension.evaluate(async (interval) => {
      const { pinReadings } = await chrome.storage.local.get('pinReadings');
      for (const reading of Object.values(pinReadings.value)) reading.triedAt -= interval;
      await chrome.storage.local.set({ pinReadings });
    }, REFRESH_INTERVAL_MS);
    await extension.call('settings.change', {});
  }

  const storedTitles = () =>
    extension.evaluate(async () =>
      (await chrome.storage.local.get('pins')).pins.value.map(({ title }) => title),
    );

  it('shows the true sum of 11,000 orders, every status, and a capped count as capped', async () => {
    const shop = await forThisTest(startShop());
    const sales = ({ first }) => Array.from({ length: Math.min(first, 100) }, (_, id) => ({ id }));
    const sdl = 'type Sale { id: ID! } type Query { sales(first: Int): [Sale!]! }';
    const capped = await forThisTest(startMockHost(sdl, { sales }));
    const sum = { kind: 'sum', field: 'total' };
    for (const [{ endpoint }, collectionId, shape] of [
      [shop, 'orders', { kind: 'number', measure: sum }],
      [
        shop,
        'orders',
        { kind: 'bar', measure: { kind: 'count' }, grouping: { field: 'status', byMonth: false } },
      ],
      [capped, 'sales', { kind: 'number', measure: { kind: 'count' } }],
    ]) {
      const { id: hostId } = await extension.addHost(endpoint);
      const source = { kind: 'view', collectionId, parameters: {} };
      await extension.call('pins.save', {
        id: crypto.randomUUID(),
        hostId,
        title: shape.kind,
        source,
        shape,
      });
    }

    const tab = await extension.openPage('/newtab.html');
    const [{ total }] = await shop.sql(`select to_char(sum(total), 'FM999,999,999.00') as total from orders`);
    await tab.sees(total);
    await tab.sees('100+');
    const statuses = await shop.sql(
      `select initcap(status::text) || ': ' || to_char(count(*), 'FM999,999') as bar from orders group by status order by count(*) desc`,
    );
    await tab.find(`bar. ${statuses.map(({ bar }) => bar).join('; ')}`, '[role="img"]');
  });

  it('pins a view, refreshes it once for many tabs, and outlasts the host', async () => {
    const api = await forThisTest(startNotesApi(NOTES));
    const host = await extension.addHost(api.endpoint);
    const table = await extension.open(routes.data(host.id, 'notes'));
    for (const [title, shape] of [
      ['Views', 'A number'],
      ['Views by note', 'A bar chart'],
    ]) {
      await table.click('Pin this view');
      await table.fill('Title', title);
      await table.choose('Show as', shape);
      await table.choose('Value', 'Sum of Views');
      await table.click('Add the pin');
      await table.seesNo('Add the pin');
    }

    api.requests.length = 0;
    const tab = await extension.openPage('/newtab.html');
    await tab.sees('1,234');
    await tab.find('Views by note. First: 1,200; Second: 34', '[role="img"]');
    expect(await tab.page.evaluate(() => document.activeElement.tagName)).toBe('BODY');
    expect(api.requests).toEqual([]);

    api.notes[0].views += 12;
    await letAMinutePass();
    await tab.reload();
    await tab.sees('+12 since last look');
    await extension.call('pins.refresh');
    const oneRefresh = api.requests.length;
    await letAMinutePass();
    await Promise.all(Array.from({ length: 20 }, () => extension.call('pins.refresh')));
    expect(api.requests).toHaveLength(2 * oneRefresh);

    api.answerWith(502, 'Bad gateway');
    await letAMinutePass();
    await tab.reload();
    await tab.find('Not refreshed', '[role="img"]');
    await tab.sees('1,246');

    await tab.click('Arrange');
    await (await tab.find('Reorder Views')).focus();
    await tab.drag('ArrowRight');
    await tab.sees('Dropped Views at position 2 of 2.');
    await expect.poll(storedTitles).toEqual(['Views by note', 'Views']);

    await tab.reload();
    await tab.click('Arrange');
    await dragOnto(tab, 'Reorder Views', 'Reorder Views by note', 'Moving Views: position 1 of 2');
    await expect.poll(storedTitles).toEqual(['Views', 'Views by note']);

    await tab.reload();
    await tab.click('Hide values');
    await tab.seesNo('1,246');
    await tab.reload();
    await tab.sees(/Views.*Hidden.*Views by note.*Hidden/);
    await tab.click('Show values');
    await tab.click('Views');
    await expect
      .poll(() => tab.route())
      .toBe(routes.data(host.id, 'notes', { columns: 'title,id,position,views' }));
    expect([...table.errors, ...tab.errors]).toEqual([]);
  });

  it('pins a saved query with its headers, and never runs it once it is a mutation', async () => {
    const api = await forThisTest(startNotesApi(NOTES));
    const { id: hostId } = await extension.addHost(api.endpoint);
    const query = newQuery({
      document: '{ notes { title views } }',
      headers: [{ name: 'X-Shop', value: 'north' }],
    });
    const item = { id: 'q', name: 'Most read', notes: '', folderId: null, query };
    const base = await extension.call('library.saveOperation', { hostId, item });

    const screen = await extension.open(routes.query(hostId, 'q'));
    await screen.sees(query.document, EDITOR);
    await pick(screen, 'More', 'Pin to the new tab…');
    await screen.choose('Show as', 'A short list');
    await screen.choose('Beside it', 'Views');
    await screen.click('Add the pin');
    await screen.sees('Pinned to the new tab.');
    expect(api.requests.at(-1).headers['x-shop']).toBe('north');

    await screen.go(routes.settings('Pins'));
    await screen.click('Pin a saved query');
    await screen.click('Most read');
    await screen.fill('Title', 'Note count');
    await screen.input('Show as');
    await screen.click('Add the pin');
    await screen.find('Edit Note count');

    const popup = await extension.openPage('/popup.html');
    await popup.click('Pinned');
    await popup.sees(/First 1200 Second 34.*Note count.*Saved queries Most read/);

    const mutation = newQuery({ document: 'mutation { deleteNote(id: 1) { id } }' });
    await extension.call('library.saveOperation', { hostId, base, item: { ...base, query: mutation } });
    await letAMinutePass();
    await extension.call('pins.refresh');
    await screen.sees('A mutation cannot be pinned');
    const source = { kind: 'query', savedId: 'q', operationName: null };
    const pin = { id: 'p', hostId, title: 'Delete', source, shape: { kind: 'note', text: '' } };
    await expect(extension.call('pins.save', pin)).rejects.toThrow('Only a query can be pinned');
    expect(api.mutations()).toEqual([]);
  });
});
