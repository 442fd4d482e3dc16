import { type SQL, type Subquery, sql } from 'drizzle-orm';
import { QueryBuilder } from 'drizzle-orm/pg-core';
import type { Column, Relation } from '../catalog/model';
import type { Cell, ResultRow } from '../database/database';
import { SIGNATURE_BYTES } from '../values/files';
import { fixedLimit, related } from './expressions';
import { nameOf, type SortTerm, sortValue } from './order';
import { type TableRef, tableRef } from './tables';

/** What to read from each row. */
export interface Projection {
  columns: Column[];
  /** The files whose content is wanted, and not only their size and type. */
  contents: Set<Column>;
  /** Relations to one row, which are read in the same statement. */
  joins: { relation: Relation; projection: Projection }[];
  /** The order of the page. Its related rows' values are read too, for cursors. */
  order?: SortTerm[];
}

/** What was read from a row, by field name. */
export interface Row {
  cells: Record<string, Cell>;
  joined: Record<string, Row | null>;
}

export interface SelectList {
  fields: SQL[];
  /** To be joined laterally, in this order. */
  subqueries: Subquery[];
}

export function selectListOf(whole: Projection, root: TableRef): SelectList {
  const list: SelectList = { fields: [], subqueries: [] };
  function add({ columns, contents, joins }: Projection, ref: TableRef): void {
    list.fields.push(...columns.map((column) => readable(ref, column, contents.has(column))));
    for (const { relation, projection } of joins) {
      const alias = `j${list.subqueries.length}`;
      const target = tableRef(relation.target, alias);
      const links = relation.pairs.map((pair) => pair.target);
      const row = new QueryBuilder()
        .select(target.pick([...links, ...projection.columns]))
        .from(target.drizzle)
        .where(related(relation, ref, target))
        .limit(fixedLimit(1));
      list.subqueries.push(row.as(alias));
      // A linking column is null only where there is no related row.
      list.fields.push(...links.slice(0, 1).map((link) => target.comparable(link)));
      add(projection, target);
    }
  }
  add(whole, root);
  whole.order?.forEach((term, index) => {
    if (term.through.length > 0) list.fields.push(sortValue(root, term, index));
  });
  return list;
}

/** As a Drizzle selection, whose results are then `ResultRow`s. */
export function byPosition(fields: SQL[]): Record<number, SQL<Cell>> {
  return { ...(fields as SQL<Cell>[]) };
}

/** Takes a result's cells in the order in which `selectListOf` asked for them. */
export function rowFrom(whole: Projection, cells: ResultRow, start = 0): Row {
  let next = start;
  function take({ columns, joins }: Projection): Row {
    const row: Row = { cells: {}, joined: {} };
    for (const { field } of columns) row.cells[field] = cells[next++] ?? null;
    for (const { relation, projection } of joins) {
      const isFound = cells[next++] !== null;
      const other = take(projection);
      row.joined[relation.field] = isFound ? other : null;
    }
    return row;
  }
  const row = take(whole);
  for (const term of whole.order ?? []) {
    if (term.through.length > 0) row.cells[nameOf(term)] = cells[next++] ?? null;
  }
  return row;
}

export function cellOf(row: Row, { field }: Column): Cell {
  return row.cells[field] ?? null;
}

export function projectionKey({ columns, contents, joins }: Projection): string {
  const own = columns.map((column) => column.field + (contents.has(column) ? '*' : ''));
  return `{${own} ${joins.map(({ relation, projection }) => relation.field + projectionKey(projection))}}`;
}

function readable(ref: TableRef, column: Column, withContent: boolean): SQL {
  const value = ref.column(column);
  switch (column.type.kind) {
    case 'json':
    case 'list':
      return sql`${value}`;
    case 'file': {
      const bytes = withContent ? value : sql`substring(${value} for ${sql.raw(String(SIGNATURE_BYTES))})`;
      return sql`octet_length(${value}) || ':' || encode(${bytes}, 'base64')`;
    }
    default:
      return ref.comparable(column);
  }
}
