// Takes the pictures for the README, the tour and the stores from the built extension: npm run screenshots
import { mkdir } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { routes } from '@/lib/features/navigation/routes';
import { browsers, launchExtension } from '../support/browser/extension';
import { Screen } from '../support/browser/screen';
import { openQuery, RESULT } from '../support/browser/workbench';
import { listen } from '../support/listen';
import { startShop } from '../support/shop';

const FOLDER = 'store/screenshots';
/** The size that both stores ask for. */
const SIZE = { width: 1280, height: 800 };

const QUERY = `query Featured {
  products(first: 5, filter: { featured: { eq: true } }) {
    totalCount
    nodes {
      name
      price
      category {
        name
      }
    }
  }
}`;

const PINS = [
  ['Paid orders', 'orders', [['status', 'equals', 'PAID']], { kind: 'number', measure: { kind: 'count' } }],
  [
    'Products by status',
    'products',
    [],
    { kind: 'bar', measure: { kind: 'count' }, grouping: { field: 'status', byMonth: false } },
  ],
  [
    'Low stock',
    'products',
    [
      ['stock', 'greaterThan', 0],
      ['stock', 'atMost', 6],
    ],
    { kind: 'list', label: 'name', detail: 'stock' },
  ],
];

const STOREFRONT = [
  'query Categories { categories { nodes { id name } } }',
  QUERY,
  'query Reviews { reviews(first: 3) { nodes { id rating product { id name } } } }',
  'query Categories { categories { nodes { id name } } }',
  'query Bargains { products(first: 3, orderBy: [{ price: ASC }]) { nodes { id name price } } }',
];

/** A page to watch. The shop refuses web pages, so the page's own server passes its requests on. */
const startStorefront = (endpoint: string) =>
  listen(async (request, response) => {
    if (request.method === 'GET')
      return response.writeHead(200, { 'content-type': 'text/html' }).end('<title>Storefront</title>');
    const headers = { 'content-type': 'application/json' };
    const answer = await fetch(endpoint, { method: 'POST', headers, body: await text(request) });
    response.writeHead(answer.status, headers).end(await answer.text());
  });

async function take(screen, name: string, theme: 'light' | 'dark') {
  await screen.page.setViewport(SIZE);
  await screen.page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: theme }]);
  await screen.page.waitForNetworkIdle();
  await screen.page.screenshot({ path: `${FOLDER}/${name}.png` });
}

await mkdir(FOLDER, { recursive: true });
const shop = await startShop();
const storefront = await startStorefront(shop.endpoint);
const extension = await launchExtension(browsers.find(({ name }) => name === 'chrome'));
try {
  const host = await extension.addHost(shop.endpoint, { name: 'Sample shop' });

  const view = { columns: 'name,status,price,stock,category', filter: '[["price","atLeast","100"]]' };
  const data = await extension.open(routes.data(host.id, 'products', view));
  await data.sees('Reviews 5,654');
  await data.sees(/\d loaded/);
  await data.click((await data.rows())[3].Name);
  await data.fill('Price', '349.90', 'aside');
  await take(data, '1-data', 'light');

  const query = await openQuery(extension, host.id, { document: QUERY });
  await query.click('Run');
  await query.sees('totalCount', RESULT);
  await take(query, '2-query', 'dark');

  const schema = await extension.open(`/schema/Product?host=${host.id}`);
  await schema.sees('Stock-keeping unit');
  await take(schema, '3-schema', 'light');

  for (const [title, collectionId, filters, shape] of PINS) {
    const source = { kind: 'view', collectionId, parameters: { filter: JSON.stringify(filters) } };
    await extension.call('pins.save', { id: crypto.randomUUID(), hostId: host.id, title, source, shape });
  }
  const tab = await extension.openPage('/newtab.html');
  await tab.sees('Low stock');
  await take(tab, '4-new-tab', 'dark');

  const site = new Screen(await extension.browser.newPage());
  await site.page.goto(`http://localhost:${storefront.port}`);
  const watch = await extension.open(routes.watch());
  await watch.click(`Watch localhost:${storefront.port}`);
  await watch.sees('No operations yet');
  await site.page.evaluate(async (queries) => {
    const headers = { 'content-type': 'application/json', authorization: `Bearer ${crypto.randomUUID()}` };
    for (const query of queries)
      await (await fetch('/graphql', { method: 'POST', headers, body: JSON.stringify({ query }) })).json();
  }, STOREFRONT);
  await watch.sees('Bargains');
  await watch.click('Featured', '[aria-label="Operations"]');
  await watch.sees('totalCount');
  await take(watch, '5-watch', 'light');
} finally {
  await extension.close();
  await storefront.close();
  await shop.close();
}
