import { desc, eq, gt, isNotNull, isNull, lt, type SQL, sql } from 'drizzle-orm';
import type { Column, Table } from '../catalog/model';
import type { Cell } from '../database/database';
import { placeholderFor } from './expressions';
import type { TableRef } from './tables';

/** Nulls count as greater than any value, as they do in a plain index. */
export interface SortTerm {
  column: Column;
  descending: boolean;
}

export function isSortable({ type }: Column): boolean {
  return type.kind !== 'json' && type.kind !== 'file' && type.kind !== 'list';
}

/** Extends an order until no two rows tie, which paging needs. Without a key that takes every column. */
export function totalOrder(table: Table, chosen: SortTerm[]): SortTerm[] {
  const tieBreakers = table.key.length > 0 ? table.key : table.columns.filter(isSortable);
  // Following the last term's direction lets one index on (column, key) serve both ways.
  const descending = chosen.at(-1)?.descending ?? false;
  return [...chosen, ...tieBreakers.map((column) => ({ column, descending }))].filter(
    (term, index, terms) => terms.findIndex(({ column }) => column === term.column) === index,
  );
}

export function reversed(order: SortTerm[]): SortTerm[] {
  return order.map(({ column, descending }) => ({ column, descending: !descending }));
}

export function orderBy(ref: TableRef, order: SortTerm[]): SQL[] {
  return order.map(({ column, descending }) =>
    descending ? desc(ref.comparable(column)) : ref.comparable(column),
  );
}

/** Tells one order of a table from any other. Cursors hold it, so its form must not change. */
export function orderKey(order: SortTerm[]): string {
  return order.map(({ column, descending }) => (descending ? '-' : '') + column.field).join();
}

/**
 * The rows that come after a position, as separate ranges. An index can seek to the start of each,
 * whatever the nulls and directions; joined by OR, they would be scanned from the top.
 */
export function rangesAfter(ref: TableRef, order: SortTerm[], position: Cell[]): SQL[][] {
  const ties: SQL[] = [];
  const ranges: SQL[][] = [];
  for (const [index, { column, descending }] of order.entries()) {
    const [value, cell] = [ref.comparable(column), placeholderFor('after', index)];
    if (position[index] === null) {
      if (descending) ranges.push([...ties, isNotNull(value)]);
      ties.push(isNull(value));
    } else {
      ranges.push([...ties, descending ? lt(value, cell) : gt(value, cell)]);
      if (column.nullable && !descending) ranges.push([...ties, isNull(value)]);
      ties.push(eq(value, cell));
    }
  }
  return ranges.length > 0 ? ranges : [[sql`false`]];
}
