import type { SQL } from 'drizzle-orm';
import type { GraphQLError, GraphQLResolveInfo } from 'graphql';
import type { Table } from '../catalog/model';
import { type Action, notifyChange } from '../changes/changeFeed';
import type { Statement } from '../database/database';
import { isPostgresError } from '../database/errors';
import { apiError } from '../shared/errors';
import type { Cells } from '../sql/expressions';
import { cellOf, type Projection, type Row, rowFrom } from '../sql/projection';
import { deleteRow, insertRow, updateRow } from '../sql/write';
import { encode } from '../values/codec';
import { precisionLoss } from '../values/precisionLoss';
import type { Context } from './context';
import { projectionFor } from './projection';
import { type Arguments, keyFrom, readRow } from './rows';
import { explainViolation } from './violations';

export type Mutate = (
  context: Context,
  table: Table,
  args: Arguments,
  info: GraphQLResolveInfo,
) => Promise<Row>;

export const create: Mutate = async (context, table, args, info) => {
  const cells = await cellsFrom(table, (args.input ?? {}) as Arguments);
  const projection = returning(table, info);
  const statement = insertRow(table, cells, projection);
  return writeOne(context, { action: 'CREATED', table, cells, projection, statement });
};

export const update: Mutate = async (context, table, args, info) => {
  const key = keyFrom(table, args);
  const cells = await cellsFrom(table, args.patch as Arguments);
  const projection = returning(table, info);
  if (cells.size === 0) {
    const row = await readRow(context, table, key, projection);
    if (!row) throw notFound(table);
    return row;
  }
  const statement = updateRow(table, key, cells, projection);
  return writeOne(context, { action: 'UPDATED', table, key, cells, projection, statement });
};

export const remove: Mutate = (context, table, args, info) => {
  const projection = returning(table, info);
  const statement = deleteRow(table, keyFrom(table, args), projection);
  return writeOne(context, { action: 'DELETED', table, cells: new Map(), projection, statement });
};

/** Related rows are read after the commit instead of being joined, so that they show what triggers did. */
function returning(table: Table, info: GraphQLResolveInfo): Projection {
  return { ...projectionFor(table, info), joins: [] };
}

interface Write {
  action: Action;
  table: Table;
  /** The key that an update found its row by. */
  key?: Cells;
  cells: Cells;
  projection: Projection;
  statement: Statement | SQL;
}

/** Commits the statement only if it wrote exactly one row. */
async function writeOne({ database }: Context, write: Write): Promise<Row> {
  const { action, table, key, cells, projection, statement } = write;
  try {
    return await database.transaction(async (run, beforeCommit) => {
      const [written, ...others] = await run(statement);
      if (!written && action !== 'CREATED') throw notFound(table);
      if (!written)
        throw apiError('DATABASE_ERROR', 'A trigger withheld the new row, so nothing was written.');
      // A key does not hold across tables that inherit from this one.
      if (others.length > 0) {
        throw apiError('DATABASE_ERROR', `${others.length + 1} rows have this key, so nothing was written.`);
      }
      const row = rowFrom(projection, written);
      const isRekeyed =
        key && table.key.some((column) => cells.has(column) && cellOf(row, column) !== key.get(column));
      beforeCommit(
        notifyChange({
          table: [table.schema, table.name],
          action,
          key: table.key.map((column) => cellOf(row, column)),
          previousKey: isRekeyed ? [...key.values()] : undefined,
        }),
      );
      return row;
    });
  } catch (error) {
    throw (isPostgresError(error) && (await explainViolation(database, table, cells, error))) || error;
  }
}

/** Only the fields that were given: one left out is not written, while a null is. */
async function cellsFrom(table: Table, input: Arguments): Promise<Cells> {
  const cells: Cells = new Map();
  for (const column of table.columns.filter(({ field }) => Object.hasOwn(input, field))) {
    const { field, type } = column;
    const value = input[field];
    const loss = precisionLoss(type, value);
    if (loss) throw apiError('BAD_USER_INPUT', `${field} ${loss}.`, { field });
    cells.set(column, encode(type, value instanceof Blob ? Buffer.from(await value.arrayBuffer()) : value));
  }
  return cells;
}

function notFound(table: Table): GraphQLError {
  return apiError('NOT_FOUND', `No ${table.typeName} that can be changed has this key.`);
}
