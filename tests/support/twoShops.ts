import { type Shop, startShop } from './shop';

const TABLES = ['categories', 'products', 'customers', 'orders', 'order_lines'];

/** The sample's goods under other keys, with other customers, and orders whose numbers the sample has too. */
export async function startOtherShop(): Promise<Shop> {
  const shop = await startShop();
  await shop.sql(`do $$ begin
    truncate reviews, order_lines, orders, customers;
    update products set id = gen_random_uuid(), stock = stock + 1;
    insert into customers (name, email) values ('Someone else', 'else@example.com');
    insert into orders (id, customer_id) select n, (select id from customers) from generate_series(1001, 1500) n;
    perform setval('orders_id_seq', 1500);
  end $$`);
  return shop;
}

/** A fingerprint of each table. */
export function dumpOf(shop: Shop) {
  return shop.sql(
    `select ${TABLES.map((table) => `(select md5(string_agg(t::text, '' order by t::text)) from ${table} t) as ${table}`)}`,
  );
}

/** What some customers have bought, found by following the links and shown without any key. */
export function purchasesOf(shop: Shop, emails: string[]) {
  return shop.sql(
    `select email, placed_at::text, total::text, o.status, sku, quantity, line_total::text, categories.name from customers c
      join orders o on o.customer_id = c.id join order_lines on order_id = o.id join products p on p.id = product_id
      left join categories on categories.id = category_id where email = any($1) order by 1, 2, 5`,
    [emails],
  );
}
