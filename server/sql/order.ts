import { desc, isNotNull, isNull, type SQL, sql } from 'drizzle-orm';
import type { Column, Relation, Table } from '../catalog/model';
import type { Cell } from '../database/database';
import { compare, placeholderFor } from './expressions';
import type { TableRef } from './tables';

/** Nulls count as greater than any value, as they do in a plain index. */
export interface SortTerm {
  /** The to-one relations that lead to the column's table. */
  through: Relation[];
  column: Column;
  descending: boolean;
}

export function isSortable({ type }: Column): boolean {
  return type.kind !== 'json' && type.kind !== 'file' && type.kind !== 'list';
}

/** As in `customer.name`. */
export function nameOf({ through, column }: SortTerm): string {
  return through.length === 0 ? column.field : [...through, column].map(({ field }) => field).join('.');
}

/** Extends an order until no two rows tie, which paging needs. Without a key that takes every column. */
export function totalOrder(table: Table, chosen: SortTerm[]): SortTerm[] {
  const tieBreakers = table.key.length > 0 ? table.key : table.columns.filter(isSortable);
  // Following the last term's direction lets one index on (column, key) serve both ways.
  const descending = chosen.at(-1)?.descending ?? false;
  return [...chosen, ...tieBreakers.map((column) => ({ through: [], column, descending }))].filter(
    (term, index, terms) => terms.findIndex((other) => nameOf(other) === nameOf(term)) === index,
  );
}

export function reversed(order: SortTerm[]): SortTerm[] {
  return order.map((term) => ({ ...term, descending: !term.descending }));
}

/** A related row's column is brought beside the row's own, under this name. */
export function sortAlias(index: number): string {
  return `graphdeck sort ${index}`;
}

export function sortValue(ref: TableRef, { through, column }: SortTerm, index: number): SQL {
  return through.length === 0 ? ref.comparable(column) : sql`t0.${sql.identifier(sortAlias(index))}`;
}

export function orderBy(ref: TableRef, order: SortTerm[]): SQL[] {
  return order.map((term, index) =>
    term.descending ? desc(sortValue(ref, term, index)) : sortValue(ref, term, index),
  );
}

/** Tells one order of a table from any other. Cursors hold it, so its form must not change. */
export function orderKey(order: SortTerm[]): string {
  return order.map((term) => (term.descending ? '-' : '') + nameOf(term)).join();
}

/**
 * The rows that come after a position, as separate ranges. An index can seek to the start of each,
 * whatever the nulls and directions; joined by OR, they would be scanned from the top.
 */
export function rangesAfter(ref: TableRef, order: SortTerm[], position: Cell[]): SQL[][] {
  const ties: SQL[] = [];
  const ranges: SQL[][] = [];
  for (const [index, term] of order.entries()) {
    const { column, descending, through } = term;
    const [value, cell] = [sortValue(ref, term, index), placeholderFor('after', index)];
    if (position[index] === null) {
      if (descending) ranges.push([...ties, isNotNull(value)]);
      ties.push(isNull(value));
    } else {
      ranges.push([...ties, compare(column, value, descending ? '<' : '>', cell)]);
      if ((column.nullable || through.length > 0) && !descending) ranges.push([...ties, isNull(value)]);
      ties.push(compare(column, value, '=', cell));
    }
  }
  return ranges.length > 0 ? ranges : [[sql`false`]];
}
