import { GraphQLError, type GraphQLResolveInfo } from 'graphql';
import type { Column, Table } from '../catalog/model';
import { isPostgresError } from '../database/errors';
import { explainDatabaseError } from '../database/explainDatabaseError';
import { apiError } from '../shared/errors';
import { MAX_BULK_ROWS } from '../shared/limits';
import type { Cells } from '../sql/expressions';
import type { Row } from '../sql/projection';
import { encode } from '../values/codec';
import { precisionLoss } from '../values/precisionLoss';
import { commitWrites } from '../writes/commitWrites';
import { explainViolation } from '../writes/violations';
import { RowFailure, refusalAt, type Write, withIndex } from '../writes/write';
import type { Context } from './context';
import { projectionFor } from './projection';
import { type Arguments, keyFrom } from './rows';

const NONE: Cells = new Map();

/** One row of a mutation. `values` has the fields to write and `key` those that name the row. */
export interface RowInput {
  action: Write['action'];
  key?: Arguments;
  values?: Arguments;
}

export async function writeOne(
  context: Context,
  table: Table,
  input: RowInput,
  info: GraphQLResolveInfo,
): Promise<Row | undefined> {
  try {
    return (await write(context, table, [input], info))[0];
  } catch (error) {
    throw error instanceof RowFailure ? await explain(context, table, error) : error;
  }
}

export async function writeMany(
  context: Context,
  table: Table,
  inputs: RowInput[],
  info: GraphQLResolveInfo,
): Promise<Row[]> {
  if (inputs.length > MAX_BULK_ROWS)
    throw apiError(
      'LIMIT_EXCEEDED',
      `A mutation can write at most ${MAX_BULK_ROWS} rows, not ${inputs.length}.`,
    );
  try {
    return await write(context, table, inputs, info);
  } catch (error) {
    if (!(error instanceof RowFailure)) throw error;
    const explained = await explain(context, table, error);
    throw explained instanceof GraphQLError ? withIndex(explained, error.write.index) : explained;
  }
}

async function write(
  context: Context,
  table: Table,
  inputs: RowInput[],
  info: GraphQLResolveInfo,
): Promise<Row[]> {
  if (table.columns.some(({ type }) => type.kind === 'file')) await Promise.all(inputs.map(readFiles));
  const writes = inputs.map((input, index) => writeFrom(table, input, index));
  refuseRepeatedKeys(writes);
  // Related rows are read after the commit instead of being joined, so that they show what triggers did.
  const returning = { ...projectionFor(table, info), joins: [] };
  return commitWrites(context, { table, writes, returning });
}

async function readFiles({ values = {} }: RowInput): Promise<void> {
  for (const [field, value] of Object.entries(values)) {
    if (value instanceof Blob) values[field] = Buffer.from(await value.arrayBuffer());
  }
}

/** Only the fields that were given: one left out is not written, while a null is. */
function writeFrom(table: Table, { action, key, values = {} }: RowInput, index: number): Write {
  const row: Write = { index, action, key: key ? keyFrom(table, key) : NONE, cells: new Map() };
  for (const column of table.columns) {
    if (!Object.hasOwn(values, column.field)) continue;
    const value = values[column.field];
    const loss = precisionLoss(column.type, value);
    if (loss) throw new RowFailure(row, refusalAt(column, loss));
    if (!isUpsertKey(row, column)) row.cells.set(column, encode(column.type, value));
  }
  return row;
}

function isUpsertKey({ action, key }: Write, column: Column): boolean {
  return action === 'UPSERTED' && key.has(column);
}

/** Which of the two would win is a guess that nobody should have to make. */
function refuseRepeatedKeys(writes: Write[]): void {
  const firstWith = new Map<string, number>();
  for (const row of writes.filter(({ key }) => key.size > 0)) {
    const text = JSON.stringify([...row.key.values()]);
    const first = firstWith.get(text);
    if (first !== undefined)
      throw new RowFailure(row, apiError('BAD_USER_INPUT', `It has the same key as row ${first + 1}.`));
    firstWith.set(text, row.index);
  }
}

async function explain(
  { database }: Context,
  table: Table,
  { cause, write: row }: RowFailure,
): Promise<unknown> {
  if (!isPostgresError(cause)) return cause;
  return (await explainViolation(database, table, row.cells, cause)) ?? explainDatabaseError(cause);
}
