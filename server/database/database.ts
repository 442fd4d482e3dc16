import type { Query, SQL } from 'drizzle-orm';
import { PgDialect } from 'drizzle-orm/pg-core';

/** Cells stay in PostgreSQL's own text form, so no driver gets the chance to round or shift them. */
export type Cell = string | null;
export type Run = (statement: SQL) => Promise<Cell[][]>;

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
  transaction<T>(work: (run: Run) => Promise<T>): Promise<T>;
  /** Listens until the connection is lost or the database is closed. */
  listen(channel: string, listener: Listener): Promise<void>;
  close(): Promise<void>;
}

/** What PostgreSQL says when it refuses a statement. Both drivers spell it this way. */
export interface PostgresError extends Error {
  code: string;
  severity: string;
  detail?: string;
  schema?: string;
  table?: string;
  column?: string;
  constraint?: string;
}

export const STATEMENT_CANCELLED = '57014';

export function isPostgresError(error: unknown): error is PostgresError {
  return error instanceof Error && 'severity' in error && 'code' in error;
}

/** The database could not be reached, or went away in the middle of a transaction. */
export class ConnectionLost extends Error {
  /** True if COMMIT had been sent, so that the write may or may not have happened. */
  readonly whileCommitting: boolean;

  constructor(cause: unknown, whileCommitting = false) {
    super(reasonOf(cause), { cause });
    this.whileCommitting = whileCommitting;
  }
}

function reasonOf(cause: unknown): string {
  // Node tries each address of a host name, and reports them together with no message.
  if (cause instanceof AggregateError) return reasonOf(cause.errors[0]);
  return cause instanceof Error ? cause.message : String(cause);
}

const dialect = new PgDialect();

export function quoted(name: string): string {
  return dialect.escapeName(name);
}

export function compile(statement: SQL): Query {
  return dialect.sqlToQuery(statement);
}
