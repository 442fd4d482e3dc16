import { expect, it } from 'vitest';
import { routes } from '@/lib/features/navigation/routes';
import { inEachBrowser } from '../support/browser/inEachBrowser';
import { startNotesApi } from '../support/notesApi';
import { forThisTest, serverFor } from '../support/servers';
import { startShop } from '../support/shop';

const shop = serverFor(startShop);
const PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);

inEachBrowser('editing', (extension) => {
  async function openNotes(view = {}, settings = {}) {
    const api = await forThisTest(startNotesApi());
    const host = await extension.addHost(api.endpoint, settings);
    return { api, host, screen: await extension.open(routes.data(host.id, 'notes', view)) };
  }

  async function openShop(collectionId: string, view = {}, settings = {}) {
    const host = await extension.addHost(shop.endpoint, settings);
    return extension.open(routes.data(host.id, collectionId, view));
  }

  it('creates a record with a file, duplicates it, deletes it, and creates it again', async () => {
    const sku = `NEW-${extension.name}`;
    const screen = await openShop('products', {}, { headers: [{ name: 'X-Tenant', value: 'a' }] });
    await screen.sees(/\d loaded/);
    await screen.press('n');
    await screen.click('Save new product');
    await screen.sees(/Name.*required/i, 'aside');

    await screen.fill('Name', 'Oak shelf', 'aside');
    await screen.fill('SKU', sku);
    await screen.fill('Price', '349.90');
    await screen.choose('Category', 'Lighting');
    await screen.upload('aside input[type="file"]', 'oak.png', PIXEL);
    await screen.press('Mod+s');
    await screen.sees('Created the product');
    const stored = () =>
      shop.sql(
        `select p.id, sku, price::text, c.name, encode(image, 'base64') as image from products p left join categories c on c.id = category_id where sku like $1 order by sku`,
        [`${sku}%`],
      );
    const [created] = await stored();
    expect(created).toMatchObject({ price: '349.90', name: 'Lighting' });
    expect(Buffer.from(created.image, 'base64')).toEqual(PIXEL);

    await screen.click('More for this record');
    await screen.click('Duplicate');
    await screen.click('Save new product');
    await screen.sees(/Not saved SKU: /);
    await screen.fill('SKU', `${sku}-2`);
    await screen.click('Save new product');
    await expect.poll(stored).toHaveLength(2);
    const [, copy] = await stored();
    expect(copy).toMatchObject({ price: '349.90', name: 'Lighting' });

    await screen.click('Delete', 'aside');
    await screen.click('Delete', '[role="dialog"]');
    await screen.sees('Deleted');
    expect(await stored()).toEqual([created]);

    await screen.click('Changes');
    await screen.click('Create again');
    await screen.sees('anything that was deleted or unlinked with it');
    await screen.click('Save new product');
    await screen.sees('Created the product');
    await screen.click('Changes');
    await screen.sees('undone');
    expect(await stored()).toEqual([created, copy]);
    expect(screen.errors).toEqual([]);
  });

  it('shows the exact mutation, sends it once for a double click, and undoes it from the journal', async () => {
    const { api, host, screen } = await openNotes();
    await screen.click('Second');
    await screen.fill('Title', 'Mine');
    await screen.fill('Password', 'hunter2-secret');
    await screen.sees(/Title \*? ?changed/, 'aside');
    await screen.click('Show the mutation');
    await screen.sees('updateNote', '[role="dialog"]');
    const [document, variables] = await screen.page.$$eval('[role="dialog"] pre', (blocks) =>
      blocks.map((block) => block.textContent),
    );
    await screen.press('Escape');
    await screen.click('Save 2 changes', '', { count: 2 });
    await screen.sees('Saved');
    expect(api.mutations()).toMatchObject([{ query: document, variables: JSON.parse(variables) }]);

    await screen.press('Escape');
    await screen.page.focus('[role="grid"]');
    await screen.press('Mod+Home', 'Mod+Enter');
    await screen.fill('Title', 'In place', 'aside');
    await screen.press('Enter');
    await expect.poll(() => api.mutations()[1]?.variables).toEqual({ id: 1, patch: { title: 'In place' } });

    await screen.click('Changes');
    await screen.sees(/Update note In place done .* Title First In place/);
    expect(JSON.stringify(await extension.call('changes.list', { hostId: host.id }))).not.toContain(
      'hunter2',
    );
    await screen.click('Undo');
    await screen.sees('undone');
    expect(api.notes[0].title).toBe('First');
    api.notes[0].title = 'Theirs';
    await screen.click('Undo');
    await screen.sees('the record has changed since, in Title');

    await screen.click('Clear the journal');
    await screen.click('Clear');
    await screen.sees('Nothing has been written yet');
    expect(api.mutations()).toHaveLength(3);
  });

  it('keeps a draft, without its secret, through a failed save and a reload, and then meets a conflict', async () => {
    const { api, screen } = await openNotes({ record: '{"id":1}' });
    await screen.fill('Title', 'taken');
    await screen.fill('Password', 'hunter2-secret');
    await screen.click(/^Save/);
    await screen.sees('That title is in use');
    expect(await (await screen.input('Title')).evaluate((input) => input.ariaInvalid)).toBe('true');

    await screen.fill('Position', '12x');
    api.notes[0].title = 'Theirs';
    await screen.reload();
    await screen.sees('is restored');
    expect(
      await Promise.all(['Title', 'Position', 'Password'].map((label) => screen.valueOf(label))),
    ).toEqual(['taken', '12x', '']);
    await screen.click(/^Save/);
    await screen.click('Revert Position');
    await screen.fill('Title', 'Mine');
    await screen.click(/^Save/);
    await screen.sees(/Keep the server’s Theirs Save mine Mine/, '[role="dialog"]');
    await screen.click('Save mine');
    await screen.click('Continue');
    await screen.sees('Saved');
    expect(api.mutations().map(({ variables }) => variables.patch)).toEqual([
      { title: 'taken', password: 'hunter2-secret' },
      { title: 'Mine' },
    ]);

    await screen.reload();
    await screen.input('Title');
    expect(await screen.text('aside')).not.toContain('restored');
  });

  it('sends a text left alone, cleared and set to null as three values', async () => {
    const { api, screen } = await openNotes();
    const edits = [
      async () => {},
      () => screen.fill('Body', 'x').then(() => screen.press('Backspace')),
      () => screen.click('Options for Body').then(() => screen.click('Set to null')),
    ];
    for (const [index, edit] of edits.entries()) {
      await screen.click('New note');
      await screen.sees('New note', 'aside h2');
      await screen.fill('Title', `Note ${index}`);
      await edit();
      await screen.click('Save new note');
      await screen.sees(`Note ${index}`, 'aside h2');
    }
    expect(api.mutations().map(({ variables }) => variables.input)).toEqual([
      { title: 'Note 0' },
      { title: 'Note 1', body: '' },
      { title: 'Note 2', body: null },
    ]);
  });

  it('asks before each write to production, and offers none on a read-only host', async () => {
    const { api, host, screen } = await openNotes({ record: '{"id":1}' }, { production: true });
    await screen.sees('Test host is production');
    await screen.fill('Title', 'Mine');
    await screen.click(/^Save/);
    await screen.click('Cancel', '[role="dialog"]');
    await screen.click(/^Save/);
    await screen.find('Write in production');
    expect(api.mutations()).toEqual([]);
    await screen.click('Write in production');
    await screen.sees('Saved');

    await extension.call('hosts.save', { ...host, readOnly: true });
    await screen.sees('is read-only, so nothing can be saved');
    expect([await screen.text('main header'), api.mutations().length]).toEqual([
      expect.not.stringContaining('New note'),
      1,
    ]);
  });

  it('runs any mutation from Actions, and from a record with its key filled in', async () => {
    const { api, screen } = await openNotes({ record: '{"id":2}' });
    await screen.click('Share note');
    await screen.sees('Second', '[role="dialog"] form');
    await screen.fill('Email', 'ada@example.com');
    await screen.click('Run');
    await screen.sees('Done. The server answered');
    expect(api.mutations()[0].variables).toEqual({ noteId: 2, email: 'ada@example.com' });

    await screen.press('Escape');
    await screen.click('Actions');
    await screen.click('Delete note');
    await screen.choose('ID', 'Third');
    await screen.click('Run');
    await screen.click('Delete', '[role="dialog"]');
    await screen.sees(/Title Third/, '[aria-label="Result"]');
    expect(api.notes.map(({ id }) => id)).toEqual([1, 2]);
  });

  it('drags rows into a new order, and links and unlinks related records', async () => {
    const screen = await openShop('categories');
    const order = async () =>
      (await shop.sql('select name from categories order by position')).map(({ name }) => name);
    const [first, second, third, ...rest] = await order();
    await (await screen.find('Reorder row 1', 'button')).focus();
    await screen.drag('ArrowDown', 'ArrowDown');
    await expect.poll(order).toEqual([second, third, first, ...rest]);
    await expect
      .poll(async () => (await screen.rows()).map(({ Name }) => Name))
      .toEqual([second, third, first, ...rest]);

    const name = `Loose ${extension.name}`;
    const [{ id }] = await shop.sql(
      `insert into products (id, name, sku, price) values ($1, $2, $2, 1) returning id`,
      [`00000000-0000-4000-8000-00000000000${extension.name.length}`, name],
    );
    const category = async () =>
      (
        await shop.sql(
          'select c.name from products p left join categories c on c.id = category_id where p.id = $1',
          [id],
        )
      )[0].name;
    await screen.click(first);
    await screen.click('Link a record', '[aria-label="Products"]');
    await screen.choose('Link to Products', new RegExp(`^${name}`), { search: name });
    await expect.poll(category).toBe(first);
    await screen.click(`Unlink ${name}`);
    await expect.poll(category).toBeNull();
  });

  it('steps through records by keyboard, and lists the shortcuts', async () => {
    const { screen } = await openNotes();
    await screen.sees('Third');
    for (const [key, title] of [
      ['j', 'First'],
      ['j', 'Second'],
      ['k', 'First'],
    ]) {
      await screen.press(key);
      await screen.sees(title, 'aside h2');
    }
    await screen.press('?');
    await screen.sees(/New record N.*Next record J.*Save (Ctrl|⌘) S/, '[role="dialog"]');
  });

  it('finds, edits and creates records in the popup, whose draft outlives it', async () => {
    await extension.addHost(shop.endpoint, { name: 'Shop' });
    const [{ id, name, sku }] = await shop.sql(
      'select id, name, sku from products where image is null order by name limit 1 offset 40',
    );
    const closed = await extension.openPage('/popup.html');
    await closed.sees(/Shop \d+ ms/);
    await closed.choose('Collection', 'Products');
    await closed.fill('Search products', name);
    await closed.click(`${name} ${sku}`);
    await closed.fill('Stock', '4242');
    await closed.sees('Save 1 change');
    await closed.page.close();

    const popup = await extension.openPage('/popup.html');
    await popup.sees('is restored');
    await (await popup.input('Status')).focus();
    await popup.press('ArrowDown');
    const menu = await (await popup.find(/./, '[role="listbox"]')).boundingBox();
    expect([menu.x >= 0, menu.y >= 0, menu.x + menu.width <= 420]).toEqual([true, true, true]);
    await popup.press('Escape');
    await popup.click(/^Save/);
    await popup.sees('Saved');
    expect(await shop.sql('select stock from products where id = $1', [id])).toEqual([{ stock: 4242 }]);
    await shop.sql('update products set stock = 0 where id = $1', [id]);

    await popup.click('Back to the list');
    await popup.click('New');
    await popup.fill('Name', 'Begun in the popup');
    // Firefox would close the popup for its file picker, so there the file input leads to the tab.
    const way = await (extension.name === 'firefox' ? popup.input('Image') : popup.find('Continue in a tab'));
    await way.evaluate((element) => void setTimeout(() => element.click()));
    const tab = await extension.openedElsewhere('record=new');
    await expect.poll(() => tab.valueOf('Name', 'aside')).toBe('Begun in the popup');
  });
});
