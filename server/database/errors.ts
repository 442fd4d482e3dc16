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
    super(cause instanceof Error ? cause.message : String(cause), { cause });
    this.whileCommitting = whileCommitting;
  }
}

/** The work was stopped and rolled back, as its client had left or the server was stopping. */
export class Abandoned extends Error {}

/** Classes 08 and 57P are the server's own words for a connection that is ending. */
export function orConnectionLost(error: unknown, whileCommitting = false): Error {
  return isPostgresError(error) && !/^(08|57P)/.test(error.code)
    ? error
    : new ConnectionLost(error, whileCommitting);
}

/** Classes 22 and 23: a value was refused by its type or by a constraint. */
export function isRefusedValue(error: unknown): error is PostgresError {
  return isPostgresError(error) && /^2[23]/.test(error.code);
}
