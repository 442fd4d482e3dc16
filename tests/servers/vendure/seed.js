import { setTimeout as sleep } from 'node:timers/promises';
import { PICTURES } from '../pictures.cjs';

const named = (en, de) => [
  { languageCode: 'en', name: en },
  ...(de ? [{ languageCode: 'de', name: de }] : []),
];
const described = (en, de) =>
  named(en, de).map((translation) => ({
    ...translation,
    slug: translation.name.toLowerCase().replaceAll(' ', '-'),
    description: `${translation.languageCode === 'de' ? 'Über' : 'About'}: ${translation.name}`,
  }));
const operation = (code, args) => ({
  code,
  arguments: Object.entries(args).map(([name, value]) => ({ name, value: String(value) })),
});
const address = (streetLine1, city, postalCode, countryCode) => ({
  streetLine1,
  city,
  postalCode,
  countryCode,
});

const FACETS = [
  {
    code: 'material',
    names: ['Material', 'Werkstoff'],
    values: [
      ['Wood', 'Holz'],
      ['Steel', 'Stahl'],
    ],
  },
  {
    code: 'room',
    names: ['Room', 'Raum'],
    values: [
      ['Kitchen', 'Küche'],
      ['Garden', 'Garten'],
    ],
  },
];

const PRODUCTS = [
  {
    names: ['Cutting board', 'Schneidebrett'],
    facetValueIds: [1, 3],
    featuredAssetId: 1,
    variants: [
      { sku: 'BOARD-S', price: 1500, optionIds: [1], translations: named('Small board', 'Kleines Brett') },
      { sku: 'BOARD-L', price: 2500, optionIds: [2], translations: named('Large board', 'Großes Brett') },
    ],
  },
  { names: ['Bread knife', 'Brotmesser'], facetValueIds: [2, 3], variants: [{ sku: 'KNIFE', price: 3990 }] },
  { names: ['Spade', 'Spaten'], facetValueIds: [1, 2, 4], variants: [{ sku: 'SPADE', price: 2900 }] },
  { names: ['Gift card'], enabled: false, variants: [] },
];

const CUSTOMERS = [
  {
    title: 'Ms',
    firstName: 'Ada',
    lastName: 'Archer',
    emailAddress: 'ada@example.com',
    phoneNumber: '020 7946 0001',
    addresses: [
      address('1 Mill Lane', 'London', 'N1 1AA', 'GB'),
      address('Gartenweg 2', 'Berlin', '10115', 'DE'),
    ],
  },
  {
    title: 'Mr',
    firstName: 'Ben',
    lastName: 'Baker',
    emailAddress: 'ben@example.com',
    addresses: [address('Marktplatz 3', 'Bonn', '53111', 'DE')],
  },
  { firstName: 'Ben', lastName: 'Baker', emailAddress: 'ben.baker@example.org', addresses: [] },
];

const minimumAmount = (amount) => operation('minimum_order_amount', { amount, taxInclusive: false });

const PROMOTIONS = [
  {
    couponCode: 'TEN',
    translations: named('Ten percent off', 'Zehn Prozent Rabatt'),
    conditions: [minimumAmount(5000)],
    actions: [operation('order_percentage_discount', { discount: 10 })],
  },
  {
    couponCode: 'TRADE',
    translations: named('Trade discount', 'Händlerrabatt'),
    conditions: [minimumAmount(10000), operation('customer_group', { customerGroupId: 2 })],
    actions: [operation('order_fixed_discount', { discount: 500 })],
  },
];

/** Fills the shop through the admin API. Ids count from 1, in the order given here. */
export async function seed(endpoint, headers) {
  async function send(query, variables) {
    const response = await fetch(endpoint, {
      method: 'POST',
      headers: { ...headers, 'content-type': 'application/json' },
      body: JSON.stringify({ query, variables }),
    });
    const { data, errors } = await response.json();
    const [result] = Object.values(data ?? {});
    // Vendure also refuses by answering with a type such as EmailAddressConflictError.
    if (errors || result.__typename?.endsWith('Error')) {
      throw new Error(`Vendure refused ${query}: ${JSON.stringify(errors ?? result)}`);
    }
    return result;
  }
  const call = (field, args) => send(`mutation { ${field}(${args}) { __typename } }`);
  const write = (field, type, input, args = '') =>
    send(`mutation ($input: ${type}!) { ${field}(input: $input ${args}) { __typename } }`, { input });
  const create = (name, input, args) => write(`create${name}`, `Create${name}Input`, input, args);

  async function upload(name, content) {
    const query = 'mutation ($file: Upload!) { createAssets(input: [{ file: $file }]) { __typename } }';
    const body = new FormData();
    body.set('operations', JSON.stringify({ query, variables: { file: null } }));
    body.set('map', JSON.stringify({ file: ['variables.file'] }));
    body.set('file', new Blob([content], { type: 'image/png' }), name);
    const response = await fetch(endpoint, {
      method: 'POST',
      headers: { ...headers, 'apollo-require-preflight': 'true' },
      body,
    });
    const answer = await response.text();
    if (!answer.includes('"Asset"')) throw new Error(`Vendure refused ${name}: ${answer}`);
  }

  const languages = ['en', 'de'];
  await write('updateGlobalSettings', 'UpdateGlobalSettingsInput', { availableLanguages: languages });
  await create('Country', {
    code: 'GB',
    enabled: true,
    translations: named('United Kingdom', 'Vereinigtes Königreich'),
  });
  await create('Country', { code: 'DE', enabled: true, translations: named('Germany', 'Deutschland') });
  await create('Zone', { name: 'Europe', memberIds: [1, 2] });
  await write('updateChannel', 'UpdateChannelInput', {
    id: 1,
    availableLanguageCodes: languages,
    defaultTaxZoneId: 1,
    defaultShippingZoneId: 1,
  });
  await create('TaxCategory', { name: 'Standard', isDefault: true });
  await create('TaxRate', { name: 'Standard Europe', enabled: true, value: 20, categoryId: 1, zoneId: 1 });
  await create('ShippingMethod', {
    code: 'post',
    fulfillmentHandler: 'manual-fulfillment',
    checker: operation('default-shipping-eligibility-checker', { orderMinimum: 0 }),
    calculator: operation('default-shipping-calculator', { rate: 500, includesTax: 'auto', taxRate: 20 }),
    translations: named('Post', 'Postversand'),
  });
  await create('PaymentMethod', {
    code: 'invoice',
    enabled: true,
    handler: operation('dummy-payment-handler', { automaticSettle: true }),
    translations: named('Invoice', 'Rechnung'),
  });
  for (const [name, content] of Object.entries(PICTURES)) await upload(name, content);
  for (const value of ['new', 'sale', 'seasonal']) await create('Tag', { value });

  for (const [index, { code, names, values }] of FACETS.entries()) {
    await create('Facet', { code, isPrivate: false, translations: named(...names) });
    for (const [en, de] of values) {
      await create('FacetValue', { facetId: index + 1, code: en.toLowerCase(), translations: named(en, de) });
    }
  }

  await create('ProductOptionGroup', {
    code: 'size',
    translations: named('Size', 'Größe'),
    options: [
      { code: 'small', translations: named('Small', 'Klein') },
      { code: 'large', translations: named('Large', 'Groß') },
    ],
  });
  for (const [index, { names, variants, ...product }] of PRODUCTS.entries()) {
    const productId = index + 1;
    await create('Product', { ...product, translations: described(...names) });
    if (variants.length > 1)
      await call('addOptionGroupToProduct', `productId: ${productId}, optionGroupId: 1`);
    for (const variant of variants) {
      const input = { productId, stockOnHand: 50, translations: named(...names), ...variant };
      await write('createProductVariants', '[CreateProductVariantInput!]', [input]);
    }
  }

  for (const [index, { addresses, ...customer }] of CUSTOMERS.entries()) {
    await create('Customer', customer);
    for (const input of addresses) {
      await write('createCustomerAddress', 'CreateAddressInput', input, `customerId: ${index + 1}`);
    }
  }
  await create('CustomerGroup', { name: 'Regulars', customerIds: [1, 2] });
  await create('CustomerGroup', { name: 'Trade', customerIds: [2] });
  for (const promotion of PROMOTIONS) await create('Promotion', { enabled: true, ...promotion });

  // The first order is placed and paid for. The second stays a draft.
  for (const [index, variantIds] of [[1, 3], [4]].entries()) {
    const order = `orderId: ${index + 1}`;
    await send('mutation { createDraftOrder { id } }');
    await call('setCustomerForDraftOrder', `${order}, customerId: ${index + 1}`);
    for (const id of variantIds) {
      await call('addItemToDraftOrder', `${order}, input: { productVariantId: ${id}, quantity: 2 }`);
    }
    await write('setDraftOrderShippingAddress', 'CreateAddressInput', CUSTOMERS[index].addresses[0], order);
    await call('setDraftOrderShippingMethod', `${order}, shippingMethodId: 1`);
  }
  await call('transitionOrderToState', 'id: 1, state: "ArrangingPayment"');
  await write('addManualPaymentToOrder', 'ManualPaymentInput', {
    orderId: 1,
    method: 'invoice',
    metadata: {},
  });

  await create('Collection', {
    translations: described('Kitchen', 'Kochen'),
    filters: [operation('facet-value-filter', { facetValueIds: '["3"]', containsAny: false })],
  });

  // A job fills the collection, and would otherwise change rows while a test runs.
  const unsettled = '{ jobs(options: { filter: { isSettled: { eq: false } } }) { totalItems } }';
  while ((await send(unsettled)).totalItems > 0) await sleep(100);
}
