import type { GraphQLError } from 'graphql';
import { apiError } from '../shared/errors';
import type { PostgresError } from './errors';

export function explainDatabaseError({ code, message }: PostgresError): GraphQLError {
  if (code.startsWith('22')) return apiError('BAD_USER_INPUT', message);
  if (code === '42501' || code === '25006') return apiError('FORBIDDEN', message);
  return apiError('DATABASE_ERROR', message, { sqlState: code });
}
