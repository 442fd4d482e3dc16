import type { Dice } from './dice';
import { centsOf, dateAt, daysAt, instantAt, priceOf } from './formats';
import type { Product } from './goods';
import { FAMILY_NAMES, GIVEN_NAMES, NOTES, OPINIONS, PLACES, RANGES } from './words';

const DAYS_OF_TRADE = 1000;

type Columns = Record<string, unknown>;
type Customer = Columns & { id: string; city?: string; country?: string };
type Order = Columns & { id: number; customer_id: string; status: string; placed_at: string };
type Line = { order_id: number; product_id: string; quantity: number; unit_price: string };

/** In the order in which they signed up, evenly over the days of trade. */
export function makeCustomers(dice: Dice, count: number): Customer[] {
  return Array.from({ length: count }, (_unused, index) => {
    const name = `${dice.pick(GIVEN_NAMES)} ${dice.pick(FAMILY_NAMES)}`;
    const handle = name
      .normalize('NFD')
      .toLowerCase()
      .replace(' ', '.')
      .replace(/[^a-z.]/g, '');
    const [city, country] = dice.pickPopular(PLACES);
    return {
      id: dice.uuid(),
      name,
      email: `${handle}${index + 1}@example.${dice.pick(['com', 'org', 'net'])}`,
      city,
      country,
      website: dice.chance(0.1) ? `https://${handle.replace('.', '-')}.example.org` : null,
      born_on: dice.chance(0.7) ? dateAt(-dice.between(18 * 366, 75 * 365)) : null,
      newsletter: dice.chance(0.4),
      notes: dice.chance(0.08) ? dice.pick(NOTES) : null,
      created_at: instantAt(((index + dice.fraction()) / count) * DAYS_OF_TRADE - 30),
    };
  });
}

export function makeOrders(
  dice: Dice,
  count: number,
  customers: Customer[],
  products: Product[],
): { orders: Order[]; lines: Line[] } {
  const onSale = products.filter(({ status }) => status !== 'draft');
  const lines: Line[] = [];
  const orders = Array.from({ length: count }, (_unused, index): Order => {
    const id = 1001 + index;
    // Orders come closer together as time goes on, and only from those who have signed up by then.
    const progress = ((index + dice.fraction()) / count) ** 0.75;
    const day = progress * DAYS_OF_TRADE;
    const customer = dice.pick(customers.slice(0, Math.ceil(progress * customers.length)));
    const status = statusAfter(dice, DAYS_OF_TRADE - day);
    const hasShipped = ['shipped', 'delivered', 'refunded'].includes(status);

    let cents = 0;
    for (const product of new Set(
      Array.from({ length: dice.between(1, 4) }, () => dice.pickPopular(onSale)),
    )) {
      const quantity = dice.pickPopular([1, 1, 1, 2, 2, 3, 4]);
      lines.push({ order_id: id, product_id: product.id, quantity, unit_price: product.price });
      cents += quantity * centsOf(product.price);
    }
    const street = `${dice.between(1, 180)} ${dice.pick(RANGES)} ${dice.pick(['Road', 'Lane', 'Street'])}`;
    return {
      id,
      customer_id: customer.id,
      status,
      total: priceOf(cents),
      tracking_number: hasShipped ? dice.longNumber() : null,
      shipping_address: { street, city: customer.city, country: customer.country },
      deliver_on: status === 'cancelled' ? null : dateAt(day + dice.between(2, 7)),
      placed_at: instantAt(day),
    };
  });
  return { orders, lines };
}

/** Each is of something that its author bought and received. */
export function makeReviews(dice: Dice, count: number, orders: Order[], lines: Line[]): Columns[] {
  const delivered = new Map(
    orders.filter(({ status }) => status === 'delivered').map((order) => [order.id, order]),
  );
  const purchases = lines.flatMap(({ order_id, product_id }) => {
    const order = delivered.get(order_id);
    return order ? [{ order, product_id }] : [];
  });
  return purchases
    .filter(() => dice.chance(count / purchases.length))
    .map(({ order, product_id }, index) => {
      const rating = dice.pick([1, 2, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 5, 5]);
      const [titles = [], bodies = []] = OPINIONS[rating - 1] ?? [];
      return {
        id: index + 1,
        product_id,
        customer_id: order.customer_id,
        title: dice.pick(titles),
        rating,
        body: dice.chance(0.85) ? dice.pick(bodies) : null,
        verified: dice.chance(0.9),
        created_at: instantAt(daysAt(order.placed_at) + 7 + dice.fraction() * 3),
      };
    });
}

function statusAfter(dice: Dice, days: number): string {
  if (dice.chance(0.04)) return 'cancelled';
  if (days < 4) return dice.pick(['pending', 'paid']);
  if (days < 10) return 'shipped';
  return dice.chance(0.03) ? 'refunded' : 'delivered';
}
