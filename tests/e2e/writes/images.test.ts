import { expect, it } from 'vitest';
import { routes } from '@/lib/features/navigation/routes';
import { inOneBrowser } from '../../support/browser/inEachBrowser';
import { DIALOG } from '../../support/browser/writing';
import { serverFor } from '../../support/servers';
import { startShop } from '../../support/shop';

const shop = serverFor(startShop);
const PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
  'base64',
);
/** Readers of a PNG ignore what follows its end. */
const padded = (bytes: number) => Buffer.concat([PIXEL, Buffer.alloc(bytes, 7)]);

inOneBrowser('a record with an image', (extension) => {
  const stored = async (sku: string) =>
    (await shop.sql('select to_jsonb(p) as product from products p where sku = $1', [sku]))[0]?.product;

  async function openProduct(sku: string, image: Buffer) {
    const [{ id }] = await shop.sql(
      `insert into products (name, sku, price, stock, serial_number, category_id, image)
       values ('Oak shelf', $1, 10.50, 3, 42, 1, $2) returning id`,
      [sku, image],
    );
    const host = await extension.addHost(shop.endpoint);
    const screen = await extension.open(routes.data(host.id, 'products', { record: JSON.stringify({ id }) }));
    return { screen, original: await stored(sku) };
  }

  async function editAllSeven(screen, sku: string) {
    const typed = { Name: 'Ash shelf', SKU: sku, Price: '11.25', Stock: '4', 'Serial number': '43' };
    for (const [label, text] of Object.entries(typed)) await screen.fill(label, text, 'aside');
    await screen.choose('Status', /^Active/i, { within: 'aside', search: 'act' });
    await screen.upload('aside input[type="file"]', 'ash.png', PIXEL);
    await screen.click('Save 7 changes');
    await screen.sees('Saved');
    expect(await stored(sku)).toMatchObject({ stock: 4, image: `\\x${PIXEL.toString('hex')}` });
  }

  it('gets six fields and its image back from an undo', async () => {
    const { screen, original } = await openProduct('SMALL', padded(100));
    await editAllSeven(screen, 'SMALL-2');
    await screen.click('Changes');
    await screen.click('Undo');
    await screen.sees('done undone');
    expect(await stored('SMALL')).toEqual(original);
  });

  it('gets the six back, and a word on an image that was too large to keep', async () => {
    const { screen, original } = await openProduct('LARGE', padded(200_000));
    await editAllSeven(screen, 'LARGE-2');
    await screen.click('Changes');
    await screen.click('Undo');
    await screen.sees('the earlier Image was not kept', DIALOG);
    await screen.click('Continue');
    await screen.sees(/partly undone .*Not undone: Image/);
    expect(await stored('LARGE')).toEqual({ ...original, image: `\\x${PIXEL.toString('hex')}` });
  });

  it('is duplicated with its image', async () => {
    const { screen, original } = await openProduct('ORIGINAL', padded(200_000));
    await screen.click('More for this record');
    await screen.click('Duplicate');
    await screen.find('Save new product');
    await screen.fill('SKU', 'COPY');
    await screen.click('Save new product');
    await screen.sees('Created the product');
    const { id: _id, created_at: _createdAt, ...copied } = original;
    expect([await stored('ORIGINAL'), await stored('COPY')]).toMatchObject([
      original,
      { ...copied, sku: 'COPY' },
    ]);
  });

  it('is created again from a form, which can mend what the server refuses', async () => {
    const { screen, original } = await openProduct('GONE', padded(100));
    await screen.click('Delete', 'aside');
    await screen.click('Delete', DIALOG);
    await screen.sees('Deleted');
    await shop.sql(`insert into products (name, sku, price) values ('Successor', 'GONE', 1)`);

    await screen.click('Changes');
    await screen.click('Create again');
    await screen.sees('Create the product again', 'aside h2');
    await screen.click('Save new product');
    await screen.sees(/Not saved SKU: /);
    await screen.fill('SKU', 'BACK');
    await screen.click('Save new product');
    await screen.sees('Created the product');
    expect(await stored('BACK')).toEqual({ ...original, sku: 'BACK' });
  });
});
