import { setImmediate } from 'node:timers/promises';
import type { Query } from 'drizzle-orm';
import type { ResultRow } from './database';
import { isPostgresError, STATEMENT_CANCELLED } from './errors';

/** Keeps the first of a batch from waiting long for the last. */
const MAX_BATCH_SIZE = 20;

interface Batch {
  queries: Query[];
  results: Promise<ResultRow[][]>;
}

/**
 * Lets lookups that arrive together share a round trip, which costs more than any of them does. Only those
 * with the same SQL share one, so that none waits on a table that it does not read itself.
 */
export function batchLookups(
  readAll: (queries: Query[]) => Promise<ResultRow[][]>,
): (query: Query) => Promise<ResultRow[]> {
  const pending = new Map<string, Batch>();

  function batchFor(sql: string): Batch {
    const open = pending.get(sql);
    if (open && open.queries.length < MAX_BATCH_SIZE) return open;
    const queries: Query[] = [];
    const results = setImmediate().then(() => {
      pending.delete(sql);
      return readAll(queries);
    });
    pending.set(sql, { queries, results });
    return { queries, results };
  }

  return async (query) => {
    const { queries, results } = batchFor(query.sql);
    const index = queries.push(query) - 1;
    try {
      return (await results)[index] ?? [];
    } catch (error) {
      // One bad key fails the whole batch, and its error must not reach anyone else.
      if (queries.length === 1 || !isPostgresError(error) || error.code === STATEMENT_CANCELLED) throw error;
      return (await readAll([query]))[0] ?? [];
    }
  };
}
