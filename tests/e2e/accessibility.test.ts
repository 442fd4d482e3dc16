import { expect, it } from 'vitest';
import { routes } from '@/lib/features/navigation/routes';
import { newQuery } from '@/lib/features/workbench/query';
import { violationsOn } from '../support/browser/axe';
import { inEachBrowser } from '../support/browser/inEachBrowser';
import { EDITOR, RESULT } from '../support/browser/workbench';
import { serverFor } from '../support/servers';
import { startShop } from '../support/shop';

const COUNT = { kind: 'count' };
const PIN_SHAPES = [
  { kind: 'number', measure: COUNT },
  { kind: 'list', label: 'name', detail: 'position' },
  { kind: 'bar', measure: COUNT, grouping: { field: 'name', byMonth: false } },
  { kind: 'note', text: 'Remember **this**' },
];

const shop = serverFor(startShop);

const DIALOG = '[role="dialog"]';

inEachBrowser('accessibility', (extension) => {
  /** Checks a screen in each theme once it shows `text`. A finding fails the test, but does not end it. */
  async function check(screen, text, within = 'body') {
    await screen.sees(text, within);
    for (const theme of ['light', 'dark']) {
      await extension.call('settings.change', { theme });
      await expect.poll(() => screen.page.evaluate(() => document.documentElement.dataset.theme)).toBe(theme);
      expect.soft(await violationsOn(screen), `${text}, ${theme}`).toEqual([]);
    }
  }

  it('axe finds nothing on any page, with real data showing, in light and dark', {
    timeout: 300_000,
  }, async () => {
    const screen = await extension.open(routes.hosts());
    await check(screen, 'No API yet?');
    const { id } = await extension.addHost(shop.endpoint, { production: true });
    const source = { kind: 'view', collectionId: 'categories', parameters: {} };
    for (const shape of PIN_SHAPES) {
      await extension.call('pins.save', { id: shape.kind, hostId: id, title: shape.kind, source, shape });
    }
    const query = newQuery({ document: '{ categories(first: 2) { nodes { name } } }' });
    await extension.call('library.saveOperation', {
      hostId: id,
      item: { id: 'q', name: 'Names', notes: '', folderId: null, query },
    });

    const [product] = await shop.sql('select id from products order by id limit 1');
    for (const [route, text] of [
      [routes.data(id, 'products', { record: JSON.stringify(product) }), 'Show more'],
      [routes.hosts(), 'Add a host'],
      [routes.watch(), 'Learn an API'],
      [routes.host(id), 'Client name'],
      [routes.actions(id, 'createReview'), 'Rating'],
      [routes.schema(id), 'Where operations start'],
      [routes.schema(id, 'Category'), 'Used by'],
      [routes.settings(), /Your work.*Granted at install/],
    ]) {
      await screen.go(route);
      await check(screen, text, 'main');
    }
    await screen.go(routes.query(id, 'q'));
    await screen.sees(query.document, EDITOR);
    await screen.click('Saved');
    await screen.find('Actions for Names');
    await screen.click('Run');
    await check(screen, 'Kitchen', RESULT);

    await check(await extension.openPage('/newtab.html'), /Kitchen.*Remember this/);
    const popup = await extension.openPage('/popup.html');
    await check(popup, 'Kitchen');
    await popup.click(/^Kitchen/);
    await check(popup, 'Description');
    await popup.click('Back to the list');
    await popup.click('Pinned');
    await check(popup, 'Saved queries Names');
  });

  it('axe finds nothing in the dialogs, or in the changes that they make', { timeout: 300_000 }, async () => {
    const { id } = await extension.addHost(shop.endpoint);
    const screen = await extension.open(routes.data(id, 'categories'));
    await screen.sees('12 of 12 loaded');
    for (const [button, text] of [
      [/^Jump to…/, 'Enter to open'],
      ['Filter', 'Select...'],
      ['Pin this view', 'Show as'],
      ['Inferred', /categor.*updateCategory.*Field kinds/],
      ['Export', 'Only the key'],
      ['Edit many', 'Select...'],
    ]) {
      await screen.click(button);
      await check(screen, text, DIALOG);
      await screen.press('Escape');
      await expect.poll(() => screen.page.$(DIALOG)).toBeNull();
    }

    await screen.click('Import');
    await check(screen, 'Choose a file', DIALOG);
    await screen.upload(
      `${DIALOG} input[type="file"]`,
      'rows.csv',
      `id,description,position\n2,${extension.name},2\n3,,many\n`,
    );
    await check(screen, '1 refused', DIALOG);
    await screen.click('Write 1 record');
    await check(screen, /done.*1 updated/, DIALOG);
    await screen.click('Close');
    await screen.click('Kitchen');
    await screen.fill('Description', extension.name, 'aside');
    await screen.click(/^Save/, 'aside');
    await screen.sees('Saved');
    await screen.click('New category');
    await check(screen, 'Save new category');
    await screen.go(routes.changes(id));
    await check(screen, /Update category Kitchen.*1 updated/);
    await screen.press('?');
    await check(screen, 'Keyboard shortcuts', DIALOG);
  });
});
