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
export type Runnable = Statement | SQL;

/** An abort stops the statement in the database. */
export type Run = (statement: Runnable, signal?: AbortSignal) => Promise<ResultRow[]>;

export interface Transaction {
  /** Runs statements in one round trip, and gives the rows of each. */
  run(...statements: Runnable[]): Promise<ResultRow[][]>;
  /** Adds a last statement, whose rows are not wanted. If it fails, nothing is committed. */
  beforeCommit(statement: SQL): void;
}

export interface Listener {
  /** Other sessions can read it in `pg_stat_activity`. */
  name: string;
  onMessage(payload: string): void;
  /** The connection broke, so messages may be missed from now on. */
  onLost(): void;
}

export interface Database {
  /** Equal for two connections from which row-level security hides the same rows. */
  identity: string;
  /** Runs one statement in a read-only transaction. */
  read: Run;
  /** `read`, for a statement that finds one row by its key. */
  lookUp: Run;
  /** `read`, for the server's own needs, which do not queue for a connection behind requests. */
  inspect: Run;
  /** Commits if `work` resolves, and rolls back if it throws. */
  transaction<T>(work: (transaction: Transaction) => Promise<T>, signal?: AbortSignal): Promise<T>;
  /** Rejects if the database is out of reach. */
  ping(): Promise<unknown>;
  /** A prepared statement keeps the types that its columns had, so none may outlive a migration. */
  forgetStatements(): void;
  /** Listens until the connection is lost or the database is closed. */
  listen(channel: string, listener: Listener): Promise<void>;
  /** Stops whatever is still running. */
  close(): Promise<void>;
}

/** The database as one request uses it. */
export type RequestDatabase = Pick<Database, 'read' | 'lookUp' | 'transaction'>;

export function untilAborted(database: Database, signal: AbortSignal | undefined): RequestDatabase {
  return {
    read: (statement) => database.read(statement, signal),
    lookUp: (statement) => database.lookUp(statement, signal),
    transaction: (work) => database.transaction(work, signal),
  };
}
