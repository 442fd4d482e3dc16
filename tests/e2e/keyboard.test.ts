import { expect, it } from 'vitest';
import { inEachBrowser } from '../support/browser/inEachBrowser';
import { focusComesTo, seesFocus, tabTo } from '../support/browser/keyboard';
import { serverFor } from '../support/servers';
import { startShop } from '../support/shop';

const shop = serverFor(startShop);

inEachBrowser('the keyboard alone', (extension) => {
  it('goes from the new tab to a changed row, with the focus in sight all the way', async () => {
    const screen = await extension.openPage('/newtab.html');
    const { keyboard } = screen.page;
    async function use(name, within) {
      await tabTo(screen, name, within);
      await screen.press('Enter');
    }

    await use('Connect a host');
    await focusComesTo(screen, 'Host');
    await keyboard.type(new URL(shop.endpoint).host);
    await use('Connect');
    await use('Browse data');
    await screen.sees('12 of 12 loaded');
    await use(/^Products/, 'nav');
    await screen.sees('100 of 1,200 loaded');
    await use('Skip to the page');

    await use('Filter');
    await focusComesTo(screen, 'Field');
    await keyboard.type('Stock');
    await screen.sees(/^Stock$/, '[role="listbox"]');
    await screen.press('Enter');
    await focusComesTo(screen, 'Value');
    await keyboard.type('180');
    await use('Apply');
    const matching = await shop.sql('select id, name from products where stock = 180 order by id');
    await screen.sees(`${matching.length} of ${matching.length} loaded`);
    await focusComesTo(screen, 'Filter');

    await tabTo(screen, 'Products', 'main');
    await screen.press('ArrowDown');
    await seesFocus(screen);
    await screen.press('Mod+Enter');
    await focusComesTo(screen, 'Record', 'aside');
    await tabTo(screen, 'Name', 'aside');
    const before = await shop.sql('select * from products order by id');
    await screen.press('End');
    await keyboard.type(' II');
    await screen.press('Enter');
    const { id, name } = matching[1];
    await screen.sees(`${name} II`, '[role="grid"]');
    await screen.press('Escape');
    await focusComesTo(screen, 'Products', '[role="grid"]');

    const expected = before.map((row) => (row.id === id ? { ...row, name: `${name} II` } : row));
    expect(await shop.sql('select * from products order by id')).toEqual(expected);
    expect(screen.errors).toEqual([]);
  });
});
