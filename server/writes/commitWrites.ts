import { GraphQLError } from 'graphql';
import type { LiveCatalog } from '../catalog/LiveCatalog';
import type { Table } from '../catalog/model';
import type { ChangeFeed } from '../changes/ChangeFeed';
import type { Action, Change } from '../changes/notices';
import type { Cell, RequestDatabase, ResultRow, Transaction } from '../database/database';
import { isPostgresError, isRefusedValue } from '../database/errors';
import { apiError } from '../shared/errors';
import { checkAfterWrite } from '../sql/afterWrite';
import { cellOf, type Projection, type Row, rowFrom } from '../sql/projection';
import { LEADING_CELLS } from '../sql/write';
import { batchesOf, resultsOf, statementFor } from './batches';
import { findFailingRow } from './findFailingRow';
import { followSequences } from './followSequences';
import { resolveWrites } from './resolveWrites';
import { RowFailure, type Write } from './write';

export interface WriteServices {
  database: RequestDatabase;
  catalog: LiveCatalog;
  changes: ChangeFeed;
  /** Called before each commit is sent. From then on the request must not be run again. */
  onCommit(): void;
}

export interface Mutation {
  table: Table;
  writes: Write[];
  returning: Projection;
}

interface Written {
  write: Write;
  row: Row;
  location: Cell;
}

/** Writes the rows in one transaction, or none of them. Where one row is the cause, it throws a `RowFailure`. */
export async function commitWrites(
  services: WriteServices,
  mutation: Mutation,
  mayRetry = true,
): Promise<Row[]> {
  const [first, second] = mutation.writes;
  if (!first) return [];
  try {
    return await services.database.transaction((transaction) => writeAll(services, transaction, mutation));
  } catch (error) {
    // Someone else may have created the row since it was looked for.
    if (mayRetry && first.action === 'UPSERTED' && isPostgresError(error) && error.code === '23505')
      return commitWrites(services, mutation, false);
    if (!mayBeOfOneRow(error)) throw error;
    if (!second && first.action !== 'UPSERTED') throw new RowFailure(first, error);
    return findFailingRow(services.database, mutation, error);
  }
}

/** A refused value, a row-level policy, or a trigger that raised an error or withheld a row. */
function mayBeOfOneRow(error: unknown): boolean {
  if (error instanceof GraphQLError) return error.extensions.code === 'DATABASE_ERROR';
  return isRefusedValue(error) || (isPostgresError(error) && /^(42501|P0)/.test(error.code));
}

async function writeAll(
  services: WriteServices,
  transaction: Transaction,
  mutation: Mutation,
): Promise<Row[]> {
  const { table, returning } = mutation;
  const batches = batchesOf(table, await resolveWrites(transaction, table, mutation.writes));
  const written: Written[] = [];
  let check: ResultRow | undefined;

  for (const batch of batches) {
    const isLast = batch === batches.at(-1);
    const [rows = [], checks = []] = await transaction.run(
      statementFor(table, batch, returning),
      ...(isLast ? [checkAfterWrite(table, services.catalog.current.canSeeListeners)] : []),
    );
    [check] = checks;
    if (isLast && check?.[0] !== table.signature)
      throw apiError(
        'STRUCTURE_CHANGED',
        `The columns of ${table.typeName} have just changed, so nothing was written.`,
      );
    const results = resultsOf(table, batch, rows);
    for (const [index, write] of batch.entries()) {
      const cells = results[index] ?? [];
      written.push({ write, row: rowFrom(returning, cells, LEADING_CELLS), location: cells[1] ?? null });
    }
    await followSequences(transaction, table, batch);
  }

  const announcement = services.changes.announcement(
    table,
    () => written.flatMap((one) => changeOf(table, one)),
    check?.[1] ?? null,
  );
  if (announcement) transaction.beforeCommit(announcement);
  services.onCommit();
  return written.map(({ row }) => row);
}

function changeOf(table: Table, { write, row, location }: Written): Change | [] {
  if (write.action === 'UPDATED' && write.cells.size === 0) return [];
  const isRekeyed = [...write.key].some(
    ([column, cell]) => write.cells.has(column) && cellOf(row, column) !== cell,
  );
  return {
    action: write.action as Action,
    location,
    key: Object.fromEntries(table.key.map((column) => [column.name, cellOf(row, column)])),
    previousKey: isRekeyed
      ? Object.fromEntries([...write.key].map(([{ name }, cell]) => [name, cell]))
      : undefined,
  };
}
