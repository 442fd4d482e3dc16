import { expect, it } from 'vitest';
import { inOneBrowser } from '../support/browser/inEachBrowser';
import { addressIn } from '../support/session';
import { startVendure } from '../support/vendure';
import { save } from './suites/catalogue';
import { filtersOnVendure } from './suites/filtering';
import { picksFiles, VENDURE_MEDIA } from './suites/media';
import { editsNestedContent, openWatched, startWatching } from './suites/nestedContent';
import { viewOf, writesOnlyWhatWasMeant } from './suites/onlyWhatWasMeant';
import { seededBackend } from './suites/seededBackend';
import { signsInToVendure } from './suites/signingIn';
import { foldTables } from './suites/store';

const translations = (table) => ({ [`${table}_translation`]: { of: table, by: 'baseId' } });

const fold = (dump) =>
  foldTables(dump, {
    // A promotion's priority follows from its conditions, and a background job refills the collections.
    volatile:
      /^(updatedAt|createdAt|priorityScore|history_entry|session|collection_product_variants_product_variant)$/,
    parts: {
      ...translations('product'),
      ...translations('product_variant'),
      ...translations('promotion'),
      ...translations('facet'),
      product_facet_values_facet_value: { of: 'product', by: 'productId', value: 'facetValueId' },
      product_variant_facet_values_facet_value: {
        of: 'product_variant',
        by: 'productVariantId',
        value: 'facetValueId',
      },
      product_asset: { of: 'product', by: 'productId', value: 'assetId', order: 'position' },
      product_variant_asset: {
        of: 'product_variant',
        by: 'productVariantId',
        value: 'assetId',
        order: 'position',
      },
      customer_groups_customer_group: { of: 'customer', by: 'customerId', value: 'customerGroupId' },
    },
  });

const backend = seededBackend(startVendure, fold, {
  views: [
    viewOf('products', 'product'),
    viewOf('productVariants', 'product_variant'),
    viewOf('promotions', 'promotion'),
    viewOf('promotions', 'promotion'),
    viewOf('customers', 'customer'),
    viewOf('customerGroups', 'customer_group'),
    viewOf('tags', 'tag'),
  ],
  notCopied: /^(id|couponCode|sku|product_translation)$/,
  dependents: { product: /^(product_variant|product_option)/, customer: /^(user|authentication_method)$/ },
  keepsDeleted: () => true,
});

writesOnlyWhatWasMeant(backend, { also: ['translate', 'removeItem'] });

it('adds a condition to a promotion, and keeps the one that it has', async () => {
  const { session, before, differences } = await startWatching(backend);
  const added = { code: 'customer_group', arguments: [{ name: 'customerGroupId', value: '1' }] };
  await session.edit(addressIn('promotions', '1'), ({ conditions }) => ({
    conditions: [...conditions, added],
  }));
  const [{ after }, ...others] = await differences();
  expect(JSON.parse(after)).toMatchObject([
    ...JSON.parse(before['promotion/1'].conditions),
    { code: added.code },
  ]);
  expect(others).toEqual([]);
  await session.undo();
  expect(await differences()).toEqual([]);
});

it('shows a name in another language as a column, and nothing where it has none', async () => {
  const { session, before } = await startWatching(backend);
  const rows = await session.rows('products', { columns: ['id', 'name (de)'] });
  const names = Object.fromEntries(rows.map(({ row }) => [row.id, row['name (de)']]));
  expect(names).toMatchObject({ 1: before['product/1'].product_translation[1].name, 4: null });
});

inOneBrowser('Vendure', (extension) => {
  picksFiles(extension, backend, VENDURE_MEDIA);

  editsNestedContent(extension, backend, {
    ...addressIn('promotions', '1'),
    id: 'promotion/1',
    edit: (screen) => screen.fill('Value', '4321', 'aside'),
  });

  it('renames a product in one language, and gives another a language that it lacks', async () => {
    const { screen, before, differences } = await openWatched(extension, backend, 'products', {
      record: '{"id":"1"}',
    });
    await screen.click('German', 'aside');
    await screen.fill('Name', 'Holzbrett', 'aside');
    await save(screen);
    const [english, german] = before['product/1'].product_translation;
    expect(await differences()).toMatchObject([
      { record: 'product/1', after: [english, { ...german, name: 'Holzbrett' }] },
    ]);

    await screen.click('German', 'header + div');
    await screen.sees('Name (de)', 'thead');
    await screen.sees('Holzbrett', 'tbody');

    await screen.click('Gift card');
    // It opens in the table's language, which this product lacks.
    await screen.sees('new', '[aria-label="Language"] [aria-pressed="true"]');
    await screen.fill('Name', 'Gutschein', 'aside');
    await screen.fill('Slug', 'gutschein', 'aside');
    await screen.click('Save 1 change');
    await expect
      .poll(async () => (await differences())[1]?.after)
      .toEqual([
        ...before['product/4'].product_translation,
        { languageCode: 'de', name: 'Gutschein', slug: 'gutschein', description: '' },
      ]);
  });

  it('adds a condition to a promotion', async () => {
    const { screen, before, differences } = await openWatched(extension, backend, 'promotions', {
      record: '{"id":"1"}',
    });
    const added = '[aria-label="Conditions 2"]';
    await screen.click('Add item to Conditions');
    await screen.fill('Code', 'customer_group', added);
    await screen.click('Add item to Arguments', added);
    await screen.fill('Name', 'customerGroupId', added);
    await screen.fill('Value', '1', added);
    await save(screen);
    const [{ after }, ...others] = await differences();
    expect([JSON.parse(after), others]).toEqual([
      [
        ...JSON.parse(before['promotion/1'].conditions),
        { code: 'customer_group', args: [{ name: 'customerGroupId', value: 1 }] },
      ],
      [],
    ]);
  });
});

filtersOnVendure(backend);

signsInToVendure(backend);
