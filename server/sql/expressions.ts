import { and, eq, or, type Placeholder, type SQL, sql } from 'drizzle-orm';
import type { Column, Relation } from '../catalog/model';
import type { Cell, Values } from '../database/database';
import type { TableRef } from './tables';

/** Values by column: a key, or what a write sets. */
export type Cells = Map<Column, Cell>;

/** What a placeholder holds: a row's key, a value to write, a cursor's position, or the keys of parent rows. */
type Role = 'key' | 'set' | 'after' | 'parents';

export function placeholderFor(role: Role, index: number): Placeholder {
  return sql.placeholder(role + index);
}

/** The values for `placeholderFor`. */
export function valuesFor(role: Role, cells: Iterable<Cell>): Values {
  const values: Values = {};
  let index = 0;
  for (const cell of cells) values[role + index++] = cell;
  return values;
}

/** For cache keys. */
export function fieldsOf(columns: Iterable<Column>): string {
  return [...columns].map(({ field }) => field).join();
}

export function related({ pairs }: Relation, from: TableRef, to: TableRef): SQL {
  return allOf(pairs.map(({ own, target }) => eq(to.comparable(target), from.comparable(own))));
}

export function matchesKey(ref: TableRef, columns: Column[]): SQL {
  return allOf(columns.map((column, index) => eq(ref.comparable(column), placeholderFor('key', index))));
}

export function allOf(conditions: SQL[]): SQL {
  return and(...conditions) ?? sql`true`;
}

export function anyOf(conditions: SQL[]): SQL {
  return or(...conditions) ?? sql`false`;
}

/** Unlike NOT, this also holds where a null makes the condition unknown, so the two cover every row. */
export function isNotTrue(condition: SQL): SQL {
  return sql`((${condition}) is not true)`;
}

/**
 * A LIMIT that is part of the SQL. With a parameter, PostgreSQL would plan a prepared statement afresh every time.
 * Drizzle takes SQL here, though its types do not say so.
 */
export function fixedLimit(rows: number): Placeholder {
  return sql.raw(String(rows)) as unknown as Placeholder;
}
