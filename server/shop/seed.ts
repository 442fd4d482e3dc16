import { PGlite } from '@electric-sql/pglite';
import { stringifyExact } from '@/lib/values/exactJson';
import { Dice } from './dice';
import { makeCategories, makeProducts } from './goods';
import { LINKS, TABLES } from './structure';
import { makeCustomers, makeOrders, makeReviews } from './trade';

/** The same sample shop every time, as an archive that PGlite can load. Built in memory, which is quickest. */
export async function seedShop(): Promise<Blob> {
  const dice = new Dice(1);
  const products = makeProducts(dice, 1200);
  const customers = makeCustomers(dice, 5000);
  const { orders, lines } = makeOrders(dice, 11_000, customers, products);
  const reviews = makeReviews(dice, 5500, orders, lines);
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
