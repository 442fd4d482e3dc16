import { setImmediate } from 'node:timers/promises';
import type { Query } from 'drizzle-orm';
import { type Cell, isPostgresError, STATEMENT_CANCELLED } from './database';

/** Keeps the first of a trip from waiting long for the last. */
const MAX_PER_TRIP = 20;

type Rows = Cell[][];

interface Trip {
  queries: Query[];
  results: Promise<Rows[]>;
}

/**
 * Lets lookups that arrive together share a round trip, which costs more than any of them does. Only those
 * with the same SQL share one, so that none waits on a table that it does not read itself.
 */
export function sharingTrips(
  readAll: (queries: Query[]) => Promise<Rows[]>,
): (query: Query) => Promise<Rows> {
  const boarding = new Map<string, Trip>();

  function tripFor(sql: string): Trip {
    const waiting = boarding.get(sql);
    if (waiting && waiting.queries.length < MAX_PER_TRIP) return waiting;
    const queries: Query[] = [];
    const results = setImmediate().then(() => {
      boarding.delete(sql);
      return readAll(queries);
    });
    boarding.set(sql, { queries, results });
    return { queries, results };
  }

  return async (query) => {
    const { queries, results } = tripFor(query.sql);
    const seat = queries.push(query) - 1;
    try {
      return (await results)[seat] ?? [];
    } catch (error) {
      // One bad key fails the whole trip, and its error must not reach anyone else.
      if (queries.length === 1 || !isPostgresError(error) || error.code === STATEMENT_CANCELLED) throw error;
      return (await readAll([query]))[0] ?? [];
    }
  };
}
