import { GraphQLError } from 'graphql';
import { maskError } from 'graphql-yoga';
import { Abandoned, ConnectionLost, isPostgresError, STATEMENT_CANCELLED } from '../database/errors';
import { explainDatabaseError } from '../database/explainDatabaseError';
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
  if (cause instanceof Abandoned)
    return apiError('UNAVAILABLE', 'The request was cancelled, and nothing was written.');
  if (!isPostgresError(cause)) return undefined;
  if (cause.code === STATEMENT_CANCELLED) {
    return apiError(
      'LIMIT_EXCEEDED',
      `The statement was cancelled. One can run for at most ${statementMs} ms.`,
    );
  }
  return explainDatabaseError(cause);
}
