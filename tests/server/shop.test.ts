import { PGlite } from '@electric-sql/pglite';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { seedShop } from '@/server/shop/seed';
import { type Shop, startShop } from '@/tests/support/shop';
import { clientFor } from './support/client';

const TABLES = ['categories', 'products', 'customers', 'orders', 'order_lines', 'reviews'];

let shop: Shop;

beforeAll(async () => {
  shop = await startShop();
});
afterAll(() => shop.close());

test('has about 50,000 rows, the same every time', async () => {
  const again = await PGlite.create({ loadDataDir: await seedShop() });
  onTestFinished(() => again.close());
  const rows = TABLES.map((table) => `select t::text as line from ${table} t`).join(' union all ');
  const digest = `select count(*)::int as count, md5(string_agg(line, '' order by line)) from (${rows}) lines`;

  const [seeded] = await shop.sql(digest);
  expect(seeded.count / 50_000).toBeCloseTo(1, 1);
  expect((await again.query(digest)).rows).toEqual([seeded]);
});

test("an order's total is the sum of its lines, and comes after its customer signed up", async () => {
  const odd = await shop.sql(`select o.id from orders o join customers c on c.id = customer_id
    where placed_at < c.created_at or total <> (select sum(line_total) from order_lines where order_id = o.id)`);
  expect(odd).toEqual([]);
});

test('addresses are all under reserved example domains', async () => {
  const domains = await shop.sql(`select distinct substring(address from '(\\w+\\.\\w+)(/|$)') as domain
    from (select email from customers union all select website from customers
      union all select substring(description from 'https://\\S+') from products) listed(address)
    where address is not null order by 1`);
  expect(domains.map(({ domain }) => domain)).toEqual(['example.com', 'example.net', 'example.org']);
});

test('a product has a picture, and a number that a double cannot hold', async () => {
  const query =
    '{ products(first: 1, filter: { status: { eq: ACTIVE } }) { nodes { serialNumber image { url } } } }';
  const [{ serialNumber, image }] = (await clientFor(shop.endpoint).get(query)).nodes;
  expect(BigInt(serialNumber)).toBeGreaterThan(2n ** 53n);
  expect(image.url).toMatch(/^data:image\/png;base64,/);
});

test('new rows get ids after the seeded ones', async () => {
  const create = 'mutation { createCategory(input: { name: "Toys" }) { id } }';
  expect(await clientFor(shop.endpoint).get(create)).toEqual({ id: 13 });
});
