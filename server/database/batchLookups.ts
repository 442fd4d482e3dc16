import { setImmediate } from 'node:timers/promises';
import type { Query } from 'drizzle-orm';
import type { ResultRow } from './database';
import { isPostgresError, STATEMENT_CANCELLED } from './errors';

/** Keeps the first of a batch from waiting long for the last. */
const MAX_BATCH_SIZE = 20;

interface Lookup {
  query: Query;
  signal: AbortSignal | undefined;
}

interface Batch {
  lookups: Lookup[];
  results: Promise<ResultRow[][]>;
}

/**
 * Lets lookups that arrive together share a round trip, which costs more than any of them does. Only those
 * with the same SQL share one, so that none waits on a table that it does not read itself.
 */
export function batchLookups(
  readAll: (queries: Query[], signal?: AbortSignal) => Promise<ResultRow[][]>,
): (query: Query, signal?: AbortSignal) => Promise<ResultRow[]> {
  const pending = new Map<string, Batch>();

  function batchFor(sql: string): Batch {
    const open = pending.get(sql);
    if (open && open.lookups.length < MAX_BATCH_SIZE) return open;
    const lookups: Lookup[] = [];
    const results = setImmediate().then(() => {
      pending.delete(sql);
      return readTogether(lookups);
    });
    pending.set(sql, { lookups, results });
    return { lookups, results };
  }

  /** A batch is stopped only once nobody waits for any of it. */
  async function readTogether(lookups: Lookup[]): Promise<ResultRow[][]> {
    const queries = lookups.map(({ query }) => query);
    const signals = [...new Set(lookups.map(({ signal }) => signal))];
    if (signals.length === 1) return readAll(queries, signals[0]);
    const all = new AbortController();
    const check = (): void => void (signals.every((signal) => signal?.aborted) && all.abort());
    check();
    for (const signal of signals) signal?.addEventListener('abort', check);
    try {
      return await readAll(queries, all.signal);
    } finally {
      for (const signal of signals) signal?.removeEventListener('abort', check);
    }
  }

  return async (query, signal) => {
    const { lookups, results } = batchFor(query.sql);
    const index = lookups.push({ query, signal }) - 1;
    try {
      return (await results)[index] ?? [];
    } catch (error) {
      // One bad key fails the whole batch, and its error must not reach anyone else.
      if (lookups.length === 1 || !isPostgresError(error) || error.code === STATEMENT_CANCELLED) throw error;
      return (await readAll([query], signal))[0] ?? [];
    }
  };
}
