import { GraphQLError } from 'graphql';
import { maskError } from 'graphql-yoga';
import { ConnectionLost, isPostgresError, STATEMENT_CANCELLED } from '../database/errors';
import { apiError } from '../shared/errors';
import type { Limits } from '../shared/limits';

/** Says what the database's errors mean to a client, and hides anything unforeseen. */
export function explainError(error: unknown, { statementMs }: Limits): Error {
  const located = error instanceof GraphQLError ? error : undefined;
  const explained = explain(located?.originalError ?? error, statementMs);
  if (!explained) return masked(error);
  const { message, extensions } = explained;
  return new GraphQLError(message, { nodes: located?.nodes, path: located?.path, extensions });
}

function masked(error: unknown): Error {
  const shown = maskError(error, 'Unexpected error. The server has logged it.', false);
  if (shown !== error) console.error(error);
  return shown;
}

function explain(cause: unknown, statementMs: number): GraphQLError | undefined {
  if (cause instanceof ConnectionLost) {
    return cause.whileCommitting
      ? apiError(
          'OUTCOME_UNKNOWN',
          'The database went away while committing. Check whether the write happened.',
        )
      : apiError('UNAVAILABLE', `The database is unavailable: ${cause.message}`);
  }
  if (!isPostgresError(cause)) return undefined;
  if (cause.code === STATEMENT_CANCELLED) {
    return apiError(
      'LIMIT_EXCEEDED',
      `The statement was cancelled. One can run for at most ${statementMs} ms.`,
    );
  }
  if (cause.code.startsWith('22')) return apiError('BAD_USER_INPUT', cause.message);
  if (cause.code === '42501' || cause.code === '25006') return apiError('FORBIDDEN', cause.message);
  const isMissing = cause.code === '42703' || cause.code === '42P01';
  const hint = isMissing ? '. If the structure of the database has changed, restart this server.' : '';
  return apiError('DATABASE_ERROR', cause.message + hint, { sqlState: cause.code });
}
