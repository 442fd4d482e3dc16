import type { Table } from '../catalog/model';
import type { ResultRow, Runnable } from '../database/database';
import { apiError } from '../shared/errors';
import type { Projection } from '../sql/projection';
import { deleteRow, insertRow, updateRow } from '../sql/write';
import { canTravelAsArray, insertRows, updateRows } from '../sql/writeMany';
import { notFound, RowFailure, type Write } from './write';

/** Writes that share a statement. */
export type Batch = [Write, ...Write[]];

/** Only neighbours share one, so that the rows are written in the order given. */
export function batchesOf(table: Table, writes: Write[]): Batch[] {
  const batches: Batch[] = [];
  for (const write of writes) {
    const last = batches.at(-1);
    if (last && canShare(table, last[0], write)) last.push(write);
    else batches.push([write]);
  }
  return batches;
}

function canShare(table: Table, first: Write, { action, cells }: Write): boolean {
  if (action !== first.action || cells.size !== first.cells.size || cells.size === 0) return false;
  for (const column of cells.keys()) {
    if (!first.cells.has(column) || !canTravelAsArray(column)) return false;
    // A later row may name an earlier one by the key that it has just been given.
    if (action === 'UPDATED' && table.key.includes(column)) return false;
  }
  return true;
}

export function statementFor(table: Table, batch: Batch, returning: Projection): Runnable {
  const [{ action, key, cells }] = batch;
  if (action === 'DELETED') return deleteRow(table, key, returning);
  if (batch.length === 1)
    return action === 'CREATED'
      ? insertRow(table, cells, returning)
      : updateRow(table, key, cells, returning);
  const rows = batch.map((write) => write.cells);
  return action === 'CREATED'
    ? insertRows(table, rows, returning)
    : updateRows(
        table,
        batch.map((write) => write.key),
        rows,
        returning,
      );
}

/** The result of each write. Throws unless each wrote exactly one row. */
export function resultsOf(table: Table, batch: Batch, rows: ResultRow[]): ResultRow[] {
  if (batch[0].action === 'CREATED') {
    if (rows.length === batch.length) return rows;
    const error = apiError('DATABASE_ERROR', 'A trigger withheld the new row, so nothing was written.');
    throw batch.length === 1 ? new RowFailure(batch[0], error) : error;
  }
  const byPlace = batch.map((): ResultRow[] => []);
  for (const row of rows) byPlace[Number(row[0]) - 1]?.push(row);
  return batch.map((write, index) => {
    const [row, ...others] = byPlace[index] ?? [];
    if (row && others.length === 0) return row;
    // A key does not hold across tables that inherit from this one.
    const message = `${others.length + 1} rows have this key, so nothing was written.`;
    throw new RowFailure(write, row ? apiError('DATABASE_ERROR', message) : notFound(table));
  });
}
