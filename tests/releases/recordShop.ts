import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { openShopFolder } from '@/server/shop/shopFolder';
import { LINKS, TABLES } from '@/server/shop/structure';
import { ask } from '../server/support/client';
import { startShop } from '../support/shop';

/** PostgreSQL opens a data directory only if these two are its own. */
export const FILE_VERSIONS = 'select pg_control_version, catalog_version_no from pg_control_system()';

const ORDER = 1001;

/** Two reviews, one order, and all that they refer to. */
const SAMPLES = {
  categories: 'true',
  products: `id in (select product_id from reviews where id <= 2 union select product_id from order_lines where order_id = ${ORDER})`,
  customers: `id in (select customer_id from reviews where id <= 2 union select customer_id from orders where id = ${ORDER})`,
  orders: `id = ${ORDER}`,
  order_lines: `order_id = ${ORDER}`,
  reviews: 'id <= 2',
};

const QUERY = `{
  order(id: ${ORDER}) {
    status total trackingNumber shippingAddress deliverOn placedAt
    customer { id name email city country website bornOn newsletter notes createdAt }
    orderLines { nodes { quantity unitPrice lineTotal product {
      id name sku status price stock featured tags image { url } description careHtml attributes serialNumber
      releasedOn createdAt category { id name position description }
    } } }
  }
  review(id: 2) { title rating body verified createdAt product { name } customer { name } }
}`;

/** The sample shop as a recipe, as its files are 40 MB: its SQL with a few rows, and what the API made of those. */
export async function recordShop() {
  const shop = await startShop();
  const inserts = [];
  for (const [table, condition] of Object.entries(SAMPLES)) {
    const [{ columns, rows }] = await shop.sql(`select
      (select string_agg(attname, ', ' order by attnum) from pg_attribute
        where attrelid = '${table}'::regclass and attnum > 0 and attgenerated = '') as columns,
      (select json_agg(t)::text from ${table} t where ${condition}) as rows`);
    inserts.push(
      `  insert into ${table} (${columns})\n  select ${columns} from json_populate_recordset(null::${table}, $rows$${rows}$rows$);\n`,
    );
  }
  const [fileVersions] = await shop.sql(FILE_VERSIONS);
  const answer = await ask(shop.endpoint, QUERY);
  await shop.close();
  if (answer.errors || !answer.data.order) throw new Error(`The shop has changed: ${JSON.stringify(answer)}`);
  return {
    'shop.sql': [TABLES, ...inserts, LINKS].join('\n').replace(/^ {2}/gm, '').trim(),
    'shop.json': { folder: await databaseFolderName(), fileVersions, query: QUERY, answer },
  };
}

async function databaseFolderName() {
  const folder = await mkdtemp(join(tmpdir(), 'graphdeck-shop-'));
  await (await openShopFolder(folder, 30_000, console.log)).close();
  const [name] = await readdir(folder);
  await rm(folder, { recursive: true });
  return name;
}
