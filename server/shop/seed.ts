import { PGlite } from '@electric-sql/pglite';
import { stringifyExact } from '@/lib/values/exactJson';
import { makeCategories, makeProducts } from './products';
import { makeCustomers, makeOrders, makeReviews } from './sales';
import { SeededRandom } from './seededRandom';
import { LINKS, TABLES } from './structure';

/** The same sample shop every time, as an archive that PGlite can load. Built in memory, which is quickest. */
export async function seedShop(): Promise<Blob> {
  const random = new SeededRandom(1);
  const products = makeProducts(random, 1200);
  const customers = makeCustomers(random, 5000);
  const { orders, lines } = makeOrders(random, 11_000, customers, products);
  const reviews = makeReviews(random, 5500, orders, lines);
  const tables = { categories: makeCategories(), products, customers, orders, order_lines: lines, reviews };

  const pglite = await PGlite.create();
  try {
    await pglite.exec(TABLES);
    for (const [table, rows] of Object.entries<object[]>(tables)) {
      const columns = Object.keys(rows[0] ?? {}).join();
      await pglite.query(
        `insert into ${table} (${columns}) select ${columns} from json_populate_recordset(null::${table}, $1)`,
        [stringifyExact(rows)],
      );
    }
    await pglite.exec(LINKS);
    await pglite.exec('checkpoint');
    return await pglite.dumpDataDir('none');
  } finally {
    await pglite.close();
  }
}
