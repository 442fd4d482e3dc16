import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { routes } from '@/lib/features/navigation/routes';
import { inEachBrowser, inOneBrowser } from '../support/browser/inEachBrowser';
import { DIALOG } from '../support/browser/writing';
import { startMockHost } from '../support/mockHost';
import { ORDERS, orderBook } from '../support/schemas/orders';
import { forThisTest } from '../support/servers';

inEachBrowser('a record with children', (extension) => {
  it('is taken back when a child is refused, and its form outlives that and a reload', async () => {
    const { rootValue, written } = orderBook();
    const api = await forThisTest(startMockHost(ORDERS, rootValue));
    const host = await extension.addHost(api.endpoint);
    const screen = await extension.open(routes.data(host.id, 'orders', { record: 'new' }));
    await screen.fill('Note', 'Quick');
    for (const [index, [product, quantity]] of [
      ['Tea', '2'],
      ['Jam', '0'],
    ].entries()) {
      const within = `[aria-label="Lines ${index + 1}"]`;
      await screen.click('Add item to Lines');
      await screen.choose('Product', new RegExp(`^${product}`), { within, search: product });
      await screen.fill('Quantity', quantity, within);
    }
    await screen.click('Save new order');
    await screen.sees('it stopped at lines 2. The quantity must be positive.', DIALOG);
    expect(written()).toHaveLength(2);
    await screen.click('Take it back');
    await screen.sees('It has been taken back.');
    expect(written()).toEqual([]);

    await screen.reload();
    await screen.fill('Quantity', '5', '[aria-label="Lines 2"]');
    await screen.click('Save new order');
    await screen.sees(/Tea 2.*Jam 5/, 'section[aria-label="Lines"]');

    await screen.click('New line');
    await screen.choose('Product', /^Tea/, { within: DIALOG, search: 'Tea' });
    await screen.fill('Quantity', '7', DIALOG);
    await screen.click('Save new line');
    await screen.sees(/Tea 7/, 'section[aria-label="Lines"]');
    const [order, ...lines] = written();
    expect(lines.map(({ orderId, productId, quantity }) => [orderId, productId, quantity])).toEqual([
      [order.id, '1', 2],
      [order.id, '2', 5],
      [order.id, '1', 7],
    ]);
    expect(screen.errors).toEqual([]);
  });
});

inOneBrowser('curation', (extension) => {
  it('arranges the sidebar and a form, and travels in the shared file', async () => {
    const { rootValue } = orderBook();
    rootValue.createOrder({ input: { note: 'Quick' } });
    rootValue.createLine({ input: { orderId: '11', productId: '1', quantity: 2, position: 1 } });
    const api = await forThisTest(startMockHost(ORDERS, rootValue));
    const host = await extension.addHost(api.endpoint);
    const route = (id) => routes.data(id, 'lines', { record: '{"id":"12"}' });
    let screen = await extension.open(route(host.id));
    async function group(name, ...arrows) {
      await screen.click('Add a group');
      await screen.fill('Name of the group', name);
      await (await screen.find(`Reorder the group ${name}`, 'button')).focus();
      await screen.drag(...arrows);
    }

    await screen.click('Arrange');
    await group('Selling', 'ArrowDown', 'ArrowDown');
    await screen.fill('Name of Orders', 'Sales');
    await screen.click('Hide Labels');
    await screen.click('Apply');
    await screen.click('More for this record');
    await screen.click('Arrange the fields…');
    await screen.click('Hide Position');
    await screen.click('Add a group');
    await screen.fill('Name of the group', 'Amounts');
    await screen.click('Apply');

    const isArranged = async () => {
      await screen.sees(
        /Collections Lines( \d)? Selling Sales( \d)? Products( \d)? Show 2 more lists/,
        'nav',
      );
      await screen.sees(/Amounts Quantity.* Show 1 hidden field/, 'aside');
      await screen.seesNo('Position', 'aside');
    };
    await isArranged();

    await screen.go(routes.settings());
    await screen.click('Download Test host');
    const file = join(extension.downloads, 'graphdeck-test-host.json');
    const shared = await vi.waitFor(async () => JSON.parse(await readFile(file, 'utf8')), 20_000);
    await extension.reset();
    screen = await extension.open(routes.settings());
    await screen.upload('input[type="file"][accept*="json"]', 'shared.json', JSON.stringify(shared));
    await screen.click('Restore', DIALOG);
    await screen.sees('Restored');
    await screen.go(route(host.id));
    await screen.click('Read it from the host');
    await isArranged();
  });
});
