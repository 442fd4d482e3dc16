import { expect, it } from 'vitest';
import { routes } from '@/lib/features/navigation/routes';
import { inOneBrowser } from '../support/browser/inEachBrowser';
import { connectMcp } from '../support/mcpClient';
import { serverFor } from '../support/servers';
import { startShop } from '../support/shop';

const shop = serverFor(startShop);
const FIRST_ORDERS = 'select id from orders order by id limit 40';

inOneBrowser('filters', (extension) => {
  it('builds an any-of group and a period, which stays relative in the URL', async () => {
    await shop.sql(`update orders set placed_at = now() - interval '100 days'`);
    await shop.sql(`update orders set placed_at = now() - interval '2 days' where id in (${FIRST_ORDERS})`);
    const idsOf = async (where) =>
      (await shop.sql(`select id::text from orders o where ${where} order by o.id`)).map(({ id }) => id);
    const host = await extension.addHost(shop.endpoint);
    const screen = await extension.open(routes.data(host.id, 'orders', { columns: 'id,status,placedAt' }));
    const shown = async () => (await screen.rows()).map((row) => row.ID);

    await screen.click('Filter');
    await screen.choose('Field', 'Placed at');
    await screen.choose('Period', 'Last 7 days');
    await screen.choose('Time zone', 'Asia/Tokyo');
    await screen.click('Apply');
    await screen.sees('Placed at is within last 7 days (Asia/Tokyo)');
    await screen.sees('40 of 40 loaded');

    await screen.click('Filter');
    await screen.choose('Field', 'Total');
    await screen.choose('Operator', 'is between');
    await screen.fill('From', '10');
    await screen.fill('To', '60');
    await screen.click('Or');
    await screen.choose('Field 2', 'Order lines');
    await screen.choose('Operator 2', 'has one where');
    await screen.choose('Field of order lines 2', 'Quantity');
    await screen.choose('Operator of order lines 2', 'is at least');
    await screen.fill('Value of order lines 2', '4');
    await screen.click('Apply');
    await screen.sees('Total is between 10 and 60 or Order lines has one where Quantity ≥ 4');
    await screen.reload();

    const large = 'exists (select from order_lines where order_id = o.id and quantity >= 4)';
    const expected = await idsOf(`id in (${FIRST_ORDERS}) and (total between 10 and 60 or ${large})`);
    expect(expected.length).toBeGreaterThan(1);
    await expect.poll(shown).toEqual(expected);
    expect(decodeURIComponent(await screen.route())).toContain('"within","last7Days"');
    expect(await screen.text('main')).not.toContain('This API cannot');
    expect(screen.errors).toEqual([]);
  });
});

it('filters by lists, related records and days through MCP, as the database does', async () => {
  const { call } = await connectMcp([shop.endpoint]);
  const [{ tag, day }] = await shop.sql(
    `select tags[1] as tag, (created_at at time zone 'Asia/Tokyo')::date::text as day
     from products where tags <> '{}' order by created_at offset 20 limit 1`,
  );
  const reviews = 'select from reviews where product_id = p.id';
  const rated = { field: 'rating', operator: 'atLeast', value: 4 };
  const cases = [
    [{ field: 'tags', operator: 'hasSome', value: [tag] }, `'${tag}' = any(tags)`],
    [{ field: 'reviews', operator: 'none' }, `not exists (${reviews})`],
    [{ field: 'reviews', operator: 'some', where: rated }, `exists (${reviews} and rating >= 4)`],
    [{ field: 'reviews', operator: 'every', where: rated }, `not exists (${reviews} and rating < 4)`],
    [
      { field: 'category', operator: 'some', where: { field: 'position', operator: 'atMost', value: 2 } },
      'category_id in (select id from categories where position <= 2)',
    ],
    [
      { field: 'createdAt', operator: 'atMost', value: day, zone: 'Asia/Tokyo' },
      `(created_at at time zone 'Asia/Tokyo')::date <= '${day}'`,
    ],
  ];
  for (const [filter, where] of cases) {
    const { total, rows } = await call('list_records', {
      collection: 'products',
      filters: [filter],
      limit: 5,
    });
    const stored = await shop.sql(`select id from products p where ${where} order by id`);
    expect(stored.length, where).toBeGreaterThan(0);
    expect([total, rows.map(({ id }) => id)], where).toEqual([
      stored.length,
      stored.slice(0, 5).map(({ id }) => id),
    ]);
  }
});
