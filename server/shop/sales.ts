import { centsOf, dateAt, daysAt, instantAt, priceOf } from './formats';
import type { Product } from './products';
import type { SeededRandom } from './seededRandom';
import { FAMILY_NAMES, GIVEN_NAMES, NOTES, OPINIONS, PLACES, RANGES } from './words';

const DAYS_OPEN = 1000;

type Columns = Record<string, unknown>;
type Customer = Columns & { id: string; city?: string; country?: string };
type Order = Columns & { id: number; customer_id: string; status: string; placed_at: string };
type Line = { order_id: number; product_id: string; quantity: number; unit_price: string };

/** In the order in which they signed up, evenly over the days of trade. */
export function makeCustomers(random: SeededRandom, count: number): Customer[] {
  return Array.from({ length: count }, (_unused, index) => {
    const name = `${random.pick(GIVEN_NAMES)} ${random.pick(FAMILY_NAMES)}`;
    const handle = name
      .normalize('NFD')
      .toLowerCase()
      .replace(' ', '.')
      .replace(/[^a-z.]/g, '');
    const [city, country] = random.pickPopular(PLACES);
    return {
      id: random.uuid(),
      name,
      email: `${handle}${index + 1}@example.${random.pick(['com', 'org', 'net'])}`,
      city,
      country,
      website: random.chance(0.1) ? `https://${handle.replace('.', '-')}.example.org` : null,
      born_on: random.chance(0.7) ? dateAt(-random.between(18 * 366, 75 * 365)) : null,
      newsletter: random.chance(0.4),
      notes: random.chance(0.08) ? random.pick(NOTES) : null,
      created_at: instantAt(((index + random.fraction()) / count) * DAYS_OPEN - 30),
    };
  });
}

export function makeOrders(
  random: SeededRandom,
  count: number,
  customers: Customer[],
  products: Product[],
): { orders: Order[]; lines: Line[] } {
  const onSale = products.filter(({ status }) => status !== 'draft');
  const lines: Line[] = [];
  const orders = Array.from({ length: count }, (_unused, index): Order => {
    const id = 1001 + index;
    // Orders come closer together as time goes on, and only from those who have signed up by then.
    const progress = ((index + random.fraction()) / count) ** 0.75;
    const day = progress * DAYS_OPEN;
    const customer = random.pick(customers.slice(0, Math.ceil(progress * customers.length)));
    const status = statusAfter(random, DAYS_OPEN - day);
    const hasShipped = ['shipped', 'delivered', 'refunded'].includes(status);

    let cents = 0;
    for (const product of new Set(
      Array.from({ length: random.between(1, 4) }, () => random.pickPopular(onSale)),
    )) {
      const quantity = random.pickPopular([1, 1, 1, 2, 2, 3, 4]);
      lines.push({ order_id: id, product_id: product.id, quantity, unit_price: product.price });
      cents += quantity * centsOf(product.price);
    }
    const street = `${random.between(1, 180)} ${random.pick(RANGES)} ${random.pick(['Road', 'Lane', 'Street'])}`;
    return {
      id,
      customer_id: customer.id,
      status,
      total: priceOf(cents),
      tracking_number: hasShipped ? random.longNumber() : null,
      shipping_address: { street, city: customer.city, country: customer.country },
      deliver_on: status === 'cancelled' ? null : dateAt(day + random.between(2, 7)),
      placed_at: instantAt(day),
    };
  });
  return { orders, lines };
}

/** Each is of something that its author bought and received. */
export function makeReviews(random: SeededRandom, count: number, orders: Order[], lines: Line[]): Columns[] {
  const delivered = new Map(
    orders.filter(({ status }) => status === 'delivered').map((order) => [order.id, order]),
  );
  const purchases = lines.flatMap(({ order_id, product_id }) => {
    const order = delivered.get(order_id);
    return order ? [{ order, product_id }] : [];
  });
  return purchases
    .filter(() => random.chance(count / purchases.length))
    .map(({ order, product_id }, index) => {
      const rating = random.pick([1, 2, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 5, 5]);
      const [titles = [], bodies = []] = OPINIONS[rating - 1] ?? [];
      return {
        id: index + 1,
        product_id,
        customer_id: order.customer_id,
        title: random.pick(titles),
        rating,
        body: random.chance(0.85) ? random.pick(bodies) : null,
        verified: random.chance(0.9),
        created_at: instantAt(daysAt(order.placed_at) + 7 + random.fraction() * 3),
      };
    });
}

function statusAfter(random: SeededRandom, days: number): string {
  if (random.chance(0.04)) return 'cancelled';
  if (days < 4) return random.pick(['pending', 'paid']);
  if (days < 10) return 'shipped';
  return random.chance(0.03) ? 'refunded' : 'delivered';
}
