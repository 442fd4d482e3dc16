import { type SQL, sql } from 'drizzle-orm';
import type { Table } from '../catalog/model';
import type { Statement } from '../database/database';
import { byPosition } from './projection';
import { type TableRef, tableAt } from './tables';

/** Where a version of a row is stored, as in `16385(0,7)`. It names the row without telling anything of it. */
export function locationIn({ table, drizzle }: TableRef): SQL {
  return table.canLocate ? sql`${drizzle}.tableoid::text || ${drizzle}.ctid::text` : sql`null`;
}

/** Gives the row's key, after one cell that is always there. */
export function selectKeyAt(table: Table, location: string): Statement {
  const ref = tableAt(table);
  const [partition = null, place = null] = location.split(/(?=\()/);
  return {
    cacheKey: `keyAt ${ref.id}`,
    values: { partition, place },
    build: (orm) =>
      orm
        .select(byPosition([sql`1`, ...table.key.map((column) => ref.comparable(column))]))
        .from(ref.drizzle)
        .where(sql`t0.tableoid = ${sql.placeholder('partition')} and t0.ctid = ${sql.placeholder('place')}`),
  };
}
