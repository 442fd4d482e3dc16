import { type SQL, sql } from 'drizzle-orm';
import type { Column, Relation, Table } from '../catalog/model';
import { type Cell, quoted } from '../database/database';

/** Values by column: a key, or what a write sets. */
export type Cells = Map<Column, Cell>;

/** A statement's table is `t0`, and each subquery through a relation goes one `depth` further. */
export function tableAs(table: Table, depth = 0): SQL {
  return sql.raw(`${quoted(table.schema)}.${quoted(table.name)} as t${depth}`);
}

export function stored(column: Column, depth = 0): SQL {
  return sql.raw(storedText(column, depth));
}

/** The column, in a type that has equality and an order. */
export function comparable(column: Column, depth = 0): SQL {
  return sql.raw(comparableText(column, depth));
}

// Lists of columns are joined as text, since Drizzle takes its time over each separate piece.
export function storedText(column: Column, depth = 0): string {
  return `t${depth}.${quoted(column.name)}`;
}

export function comparableText(column: Column, depth = 0): string {
  return storedText(column, depth) + (column.needsCast ? `::${column.comparedAs}` : '');
}

/** Holds where the table at `depth + 1` has a row related to the one at `depth`. */
export function related({ pairs }: Relation, depth: number): SQL {
  return allOf(
    pairs.map(({ own, target }) => sql`${comparable(target, depth + 1)} = ${comparable(own, depth)}`),
  );
}

export function matches(key: Cells): SQL {
  return allOf([...key].map(([column, cell]) => sql`${comparable(column)} = ${cell}`));
}

export function commas(parts: SQL[]): SQL {
  return sql.join(parts, sql`, `);
}

export function allOf(conditions: SQL[]): SQL {
  return conditions.length === 0 ? sql`true` : sql`(${sql.join(conditions, sql` and `)})`;
}

export function anyOf(conditions: SQL[]): SQL {
  return conditions.length === 0 ? sql`false` : sql`(${sql.join(conditions, sql` or `)})`;
}
