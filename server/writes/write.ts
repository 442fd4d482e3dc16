import { GraphQLError } from 'graphql';
import type { Column, Table } from '../catalog/model';
import type { Action } from '../changes/notices';
import { apiError } from '../shared/errors';
import type { Cells } from '../sql/expressions';

/** What is to be done to one row. */
export interface Write {
  /** Its place among the rows of the mutation, from 0. */
  index: number;
  action: Action | 'UPSERTED';
  /** What names the row. A create has none. */
  key: Cells;
  cells: Cells;
}

/** Says which row of a mutation an error is about. */
export class RowFailure extends Error {
  readonly write: Write;

  constructor(write: Write, cause: unknown) {
    super('A row failed', { cause });
    this.write = write;
  }
}

export function notFound(table: Table): GraphQLError {
  return apiError('NOT_FOUND', `No ${table.typeName} that can be changed has this key.`);
}

export function refusalAt({ field }: Column, reason: string): GraphQLError {
  return apiError('BAD_USER_INPUT', `${field} ${reason}.`, { field });
}

export function withIndex({ message, extensions }: GraphQLError, index: number): GraphQLError {
  return new GraphQLError(`Row ${index + 1}: ${message} No row was written.`, {
    extensions: { ...extensions, index },
  });
}
