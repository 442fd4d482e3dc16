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
