import { GraphQLError } from 'graphql';

/** The values of `extensions.code`. Clients rely on them. */
export type ErrorCode =
  | 'BAD_REQUEST'
  | 'BAD_USER_INPUT'
  | 'NOT_FOUND'
  | 'NOT_NULL_VIOLATION'
  | 'UNIQUE_VIOLATION'
  | 'FOREIGN_KEY_VIOLATION'
  | 'CHECK_VIOLATION'
  | 'EXCLUSION_VIOLATION'
  | 'IDEMPOTENCY_KEY_REUSED'
  | 'LIMIT_EXCEEDED'
  | 'UNAUTHENTICATED'
  | 'FORBIDDEN'
  | 'DATABASE_ERROR'
  | 'STRUCTURE_CHANGED'
  | 'UNAVAILABLE'
  | 'OUTCOME_UNKNOWN';

export function apiError(code: ErrorCode, message: string, extensions?: object): GraphQLError {
  return new GraphQLError(message, { extensions: { code, ...extensions } });
}

/** The server cannot start, for a reason that the message gives in full. */
export class StartupError extends Error {}
