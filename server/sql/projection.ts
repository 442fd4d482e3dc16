import { type SQL, sql } from 'drizzle-orm';
import type { Column, Relation } from '../catalog/model';
import type { Cell } from '../database/database';
import { SIGNATURE_BYTES } from '../values/files';
import { comparableText, related, storedText, tableAs } from './expressions';

/** What to read from each row. */
export interface Projection {
  columns: Column[];
  /** The files whose content is wanted, and not only their size and type. */
  contents: Set<Column>;
  /** Relations to one row, which are read in the same statement. */
  joins: { relation: Relation; projection: Projection }[];
}

/** What was read from a row, by field name. */
export interface Row {
  cells: Record<string, Cell>;
  joined: Record<string, Row | null>;
}

export function selectionOf({ columns, contents, joins }: Projection, depth = 0): SQL {
  const own = columns.map((column) => readable(column, depth, contents.has(column)));
  return sql.raw([...own, ...joins.map((_join, index) => `j${index}.*`)].join(', '));
}

export function joinsOf({ joins }: Projection, depth = 0): SQL {
  const inner = depth + 1;
  return sql.join(
    joins.map(
      ({ relation, projection }, index) => sql` left join lateral (
        select true, ${selectionOf(projection, inner)}
        from ${tableAs(relation.target, inner)} ${joinsOf(projection, inner)}
        where ${related(relation, depth)} limit 1) ${sql.raw(`j${index}`)} on true`,
    ),
  );
}

/** Takes a result's cells in the order in which `selectionOf` asked for them. */
export function rowFrom(whole: Projection, cells: Cell[]): Row {
  let next = 0;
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
  return take(whole);
}

export function cellOf(row: Row, { field }: Column): Cell {
  return row.cells[field] ?? null;
}

function readable(column: Column, depth: number, withContent: boolean): string {
  const value = storedText(column, depth);
  switch (column.type.kind) {
    case 'json':
      return value;
    case 'list':
      return `to_json(${value}::text[])`;
    case 'file': {
      const bytes = withContent ? value : `substring(${value} for ${SIGNATURE_BYTES})`;
      return `octet_length(${value}) || ':' || encode(${bytes}, 'base64')`;
    }
    default:
      return comparableText(column, depth);
  }
}
