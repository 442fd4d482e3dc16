import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { routes } from '@/lib/features/navigation/routes';
import { inOneBrowser } from '../support/browser/inEachBrowser';
import { serverFor } from '../support/servers';
import { startShop } from '../support/shop';

const shop = serverFor(startShop);

inOneBrowser('columns of related records', (extension) => {
  it('adds a customer’s email and a count to the orders, and exports both', async () => {
    const orders = await shop.sql<{ id: number; email: string; lines: number }>(`
      select orders.id, email, (select count(*)::int from order_lines where order_id = orders.id) as lines
      from orders join customers on customers.id = customer_id order by orders.id`);
    const host = await extension.addHost(shop.endpoint);
    const screen = await extension.open(routes.data(host.id, 'orders', { columns: 'id' }));

    await screen.click('Columns');
    await screen.click('Order lines count');
    await screen.click('Fields of Customer');
    await screen.click('Customer email');
    await screen.press('Escape');
    const [{ id, email, lines }] = orders;
    await expect
      .poll(async () => (await screen.rows())[0])
      .toEqual({ ID: `${id}`, 'Order lines count': `${lines}`, 'Customer email': email });

    await screen.click('Export');
    await screen.click('Export', '[role="dialog"]');
    const exported = async () =>
      (await readFile(join(extension.downloads, 'orders.csv'), 'utf8')).trim().split(/\r?\n/);
    await expect
      .poll(exported, { timeout: 30_000 })
      .toEqual([
        'id,orderLines.count,customer.email',
        ...orders.map(({ id, lines, email }) => [id, lines, email].join()),
      ]);
    expect(screen.errors).toEqual([]);
  });
});
