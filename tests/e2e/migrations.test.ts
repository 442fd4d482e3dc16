import { expect, it } from 'vitest';
import { routes } from '@/lib/features/navigation/routes';
import { inOneBrowser } from '../support/browser/inEachBrowser';
import { serverFor } from '../support/servers';
import { startShop } from '../support/shop';

const shop = serverFor(startShop);

inOneBrowser('a migration behind graphdeck serve', (extension) => {
  it('reaches an open form, which keeps what was typed', async () => {
    const host = await extension.addHost(shop.endpoint);
    const screen = await extension.open(routes.data(host.id, 'categories', {}));
    const [{ name }] = await shop.sql<{ name: string }>('select name from categories where id = 1');
    await screen.click(name);
    await screen.fill('Name', 'Half-typed');

    await shop.sql("alter table categories add aisle text default 'north', drop position");
    await expect.poll(() => screen.valueOf('Aisle')).toBe('north');
    await expect.poll(async () => (await screen.rows())[0].Aisle).toBe('north');
    expect(await screen.valueOf('Name')).toBe('Half-typed');

    await screen.click(/^Save/);
    await expect
      .poll(() => shop.sql('select name, aisle from categories where id = 1'))
      .toEqual([{ name: 'Half-typed', aisle: 'north' }]);
    expect(screen.errors).toEqual([]);
  });
});
