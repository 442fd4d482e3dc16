import type { Table } from '../catalog/model';
import type { Transaction } from '../database/database';
import type { Cells } from '../sql/expressions';
import { firstNarrowed, selectStored } from '../sql/writeMany';
import { hasHiddenForm, inFormOf } from '../values/codec';
import { RowFailure, refusalAt, type Write } from './write';

/** Settles what only the database can: whether an upsert's row exists, and the form of the values being replaced. */
export async function resolveWrites(
  transaction: Transaction,
  table: Table,
  writes: Write[],
): Promise<Write[]> {
  await refuseNarrowedIntervals(transaction, table, writes);
  const keyed = writes.filter(({ action }) => action === 'UPDATED' || action === 'UPSERTED');
  const columns = table.columns.filter(
    (column) => hasHiddenForm(column.type) && keyed.some(({ cells }) => cells.get(column)),
  );
  if (columns.length === 0 && !keyed.some(({ action }) => action === 'UPSERTED')) return writes;

  const [rows = []] = await transaction.run(
    selectStored(
      table,
      keyed.map(({ key }) => key),
      columns,
    ),
  );
  const stored = new Map(rows.map((row) => [keyed[Number(row[0]) - 1], row]));
  return writes.map((write) => {
    const row = stored.get(write);
    if (!row) return write.action === 'UPSERTED' ? asCreate(write) : write;
    const cells: Cells = new Map(write.cells);
    for (const [index, column] of columns.entries()) {
      const cell = cells.get(column);
      if (cell) cells.set(column, inFormOf(row[index + 1] ?? null, column.type, cell));
    }
    return { ...write, action: 'UPDATED', cells };
  });
}

function asCreate({ index, key, cells }: Write): Write {
  return { index, action: 'CREATED', key: new Map(), cells: new Map([...key, ...cells]) };
}

async function refuseNarrowedIntervals({ run }: Transaction, table: Table, writes: Write[]): Promise<void> {
  for (const column of table.columns.filter(({ isNarrowInterval }) => isNarrowInterval)) {
    const cells = writes.map((write) => write.cells.get(column) ?? null);
    const [[found] = []] = cells.some(Boolean) ? await run(firstNarrowed(column, cells)) : [];
    const write = found && writes[Number(found[0]) - 1];
    if (write)
      throw new RowFailure(
        write,
        refusalAt(column, `is an ${column.declaredAs}, so ${write.cells.get(column)} would be rounded`),
      );
  }
}
