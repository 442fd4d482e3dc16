import type { GraphQLResolveInfo } from 'graphql';
import type { Relation, Table } from '../catalog/model';
import type { Cells } from '../sql/expressions';
import type { Parents } from '../sql/parents';
import { cellOf, type Projection, type Row, rowFrom } from '../sql/projection';
import { type Selection, selectRow, selectRows, selectRowsOfEach } from '../sql/select';
import { encode } from '../values/codec';
import { precisionLoss } from '../values/precisionLoss';
import type { Context } from './context';
import { projectionFor } from './projection';

export type Arguments = Record<string, unknown>;

/** A value that its column would change is no row's key. It becomes a null, lest it find the row it changes into. */
export function keyFrom(table: Table, args: Arguments): Cells {
  return new Map(
    table.key.map((column) => {
      const value = args[column.field];
      return [column, precisionLoss(column.type, value) ? null : encode(column.type, value)];
    }),
  );
}

export async function readRow(
  context: Context,
  table: Table,
  key: Cells,
  projection: Projection,
): Promise<Row | null> {
  const [cells] = await context.database.lookUp(selectRow(table, key, projection));
  context.reads.count(1);
  return cells ? rowFrom(projection, cells) : null;
}

export async function readRows({ database, reads }: Context, selection: Selection): Promise<Row[]> {
  const found = await database.read(selectRows(selection));
  reads.count(found.length);
  return found.map((cells) => rowFrom(selection.projection, cells));
}

/** The selected rows of each parent, in one statement. */
export async function readRowsOfEach(
  { database, reads }: Context,
  parents: Parents,
  selection: Selection,
): Promise<Row[][]> {
  // One row more than is allowed is enough to tell that the limit was passed.
  const found = await database.read(selectRowsOfEach(parents, selection, reads.rowsLeft + 1));
  reads.count(found.length);
  const groups = parents.rows.map((): Row[] => []);
  for (const cells of found) groups[Number(cells[0])]?.push(rowFrom(selection.projection, cells, 1));
  return groups;
}

export function relatedRow(
  context: Context,
  relation: Relation,
  row: Row,
  info: GraphQLResolveInfo,
): Promise<Row | null> | Row | null {
  const { field, target, pairs } = relation;
  if (Object.hasOwn(row.joined, field)) return row.joined[field] ?? null;
  // Only the rows that a mutation returns come without their joins.
  const key = new Map(pairs.map((pair) => [pair.target, cellOf(row, pair.own)]));
  return readRow(context, target, key, projectionFor(target, info));
}
