import type { Query, SQL } from 'drizzle-orm';
import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';

/** Cells stay in PostgreSQL's own text form, so no driver gets the chance to round or shift them. */
export type Cell = string | null;
/** A result's cells, by position. */
export type ResultRow = Readonly<Record<number, Cell>>;
/** The values of a statement's placeholders, by name. */
export type Values = Record<string, Cell>;

export type Orm = PgDatabase<PgQueryResultHKT>;

/** One of Drizzle's select, insert, update or delete builders. */
interface Builder {
  toSQL(): Query;
  prepare(name: string): { execute(values: Values): Promise<ResultRow[]> };
}

/** A query and its values, kept apart so that the query can be built once and run with other values. */
export interface Statement {
  /** Statements with the same key must build the same SQL. */
  cacheKey: string;
  build(orm: Orm): Builder;
  values: Values;
}

/** Plain SQL is for what Drizzle has no builder for, such as reading the catalogue. */
export type Run = (statement: Statement | SQL) => Promise<ResultRow[]>;

/** `beforeCommit` adds a last statement, whose rows are not wanted. If it fails, nothing is committed. */
export type TransactionWork<T> = (run: Run, beforeCommit: (statement: SQL) => void) => Promise<T>;

export interface Listener {
  onMessage(payload: string): void;
  /** The connection broke, so messages may be missed from now on. */
  onLost(): void;
}

export interface Database {
  /** Runs one statement in a read-only transaction. */
  read: Run;
  /** `read`, for a statement that finds one row by its key. */
  lookUp: Run;
  /** Commits if `work` resolves, and rolls back if it throws. */
  transaction<T>(work: TransactionWork<T>): Promise<T>;
  /** Listens until the connection is lost or the database is closed. */
  listen(channel: string, listener: Listener): Promise<void>;
  close(): Promise<void>;
}
