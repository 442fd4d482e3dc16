import { expect, it } from 'vitest';
import { routes } from '@/lib/features/navigation/routes';
import { inEachBrowser } from '../support/browser/inEachBrowser';
import { DIALOG } from '../support/browser/writing';
import { serverFor } from '../support/servers';
import { startShop } from '../support/shop';
import { dumpOf, purchasesOf, startOtherShop } from '../support/twoShops';

const source = serverFor(startShop);
const target = serverFor(startOtherShop);

inEachBrowser('copying to another host', (extension) => {
  it('compares, copies a customer with orders and lines as one job, and undoes that on the target', async () => {
    const [{ email }] = await source.sql(
      'select email from customers c join orders on customer_id = c.id group by 1 order by count(*) desc, 1 limit 1',
    );
    const before = [await dumpOf(source), await dumpOf(target)];
    const staging = await extension.addHost(target.endpoint, { name: 'Staging', production: true });
    const live = await extension.addHost(source.endpoint, { name: 'Live', readOnly: true });
    const screen = await extension.open(routes.data(live.id, 'customers'));
    await screen.fill(/^Search/, email);
    await screen.sees('1 of 1 loaded');

    async function compare() {
      await screen.click('Copy to host…');
      await screen.choose('To host', 'Staging (production)');
      await screen.click('Orders', DIALOG);
      await screen.click('Order lines', DIALOG);
      await screen.click('Compare');
    }
    await compare();
    await screen.click(/1 only here/, '[aria-label="Customers"]');
    await screen.click(/fields are copied/, '[aria-label="Customers"]');
    await screen.choose('City', 'Replaced with…', { within: '[aria-label="Customers"]' });
    await screen.fill('In place of City', 'Nowhere');
    await screen.press('Tab');
    await screen.sees('City Nowhere', '[aria-label="Customers"]');
    await screen.click(/^Write \d+ records in production/);
    await screen.sees(/\d+ created/, DIALOG);
    await screen.sees('It is kept in Changes');
    await screen.click(/\d+ created/, DIALOG);
    expect(await purchasesOf(target, [email])).toEqual(await purchasesOf(source, [email]));
    expect(await target.sql('select city from customers where email = $1', [email])).toEqual([
      { city: 'Nowhere' },
    ]);

    await screen.press('Escape');
    await compare();
    await screen.sees('1 different', '[aria-label="Customers"]');
    await screen.sees('Write 1 record in production');

    const changes = await extension.open(routes.changes(staging.id));
    await changes.sees('Copy Customers from Live');
    await changes.click('Undo');
    await changes.click(/^Undo|^Write/, DIALOG);
    await expect.poll(async () => [await dumpOf(source), await dumpOf(target)]).toEqual(before);
    expect([...screen.errors, ...changes.errors]).toEqual([]);
  });
});
