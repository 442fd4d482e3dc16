import { sql } from 'drizzle-orm';
import type { Table } from '../catalog/model';
import type { RequestDatabase } from '../database/database';
import { isPostgresError, type PostgresError } from '../database/errors';
import type { Projection } from '../sql/projection';
import { resultsOf, statementFor } from './batches';
import { resolveWrites } from './resolveWrites';
import { RowFailure, type Write } from './write';

const RELEASE = sql`release savepoint one_row`;
const SAVE = sql`savepoint one_row`;

/**
 * PostgreSQL does not say which row of a statement it refused. So the rows are written again one by one, in a
 * transaction that is never committed, until one meets the same fate. Rejects, with a `RowFailure` if it is found.
 */
export function findFailingRow(
  database: RequestDatabase,
  { table, writes, returning }: { table: Table; writes: Write[]; returning: Projection },
  failure: unknown,
): Promise<never> {
  return database.transaction(async (transaction) => {
    await transaction.run(sql`set constraints all immediate`, SAVE);
    for (const given of writes) {
      let write = given;
      try {
        [write = given] = await resolveWrites(transaction, table, [given]);
        const [rows = []] = await transaction.run(statementFor(table, [write], returning), RELEASE, SAVE);
        resultsOf(table, [write], rows);
      } catch (error) {
        if (error instanceof RowFailure && !isPostgresError(failure)) throw error;
        if (isSameRefusal(error, failure)) throw new RowFailure(write, error);
        // Alone, a row can fail for the lack of a later one.
        await transaction.run(sql`rollback to savepoint one_row`);
      }
    }
    throw failure;
  });
}

function isSameRefusal(a: unknown, b: unknown): boolean {
  // The detail of a failed check quotes the whole row, whose defaults differ each time.
  const summaryOf = ({ code, message, detail }: PostgresError): string =>
    [code, message, code === '23503' || code === '23505' ? detail : ''].join();
  return isPostgresError(a) && isPostgresError(b) && summaryOf(a) === summaryOf(b);
}
