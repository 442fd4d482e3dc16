import { and, or, type Placeholder, type SQL, type SQLWrapper, sql } from 'drizzle-orm';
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

export type Sign = '=' | '<' | '<=' | '>' | '>=';

/** An extension's operator is named with its schema. Off the search path, a bare sign would find another type's. */
export function compare(
  { operatorSchema }: Pick<Column, 'operatorSchema'>,
  left: SQLWrapper,
  sign: Sign,
  right: SQLWrapper,
): SQL {
  return sql`(${left} ${sql.raw(operatorSchema ? `operator(${operatorSchema}.${sign})` : sign)} ${right})`;
}

export function equals(ref: TableRef, column: Column, value: SQLWrapper): SQL {
  return compare(column, ref.comparable(column), '=', value);
}

/** The operators by which the two ends of a foreign key are equal. */
export function operatorsOf({ own, target }: Relation['pairs'][number]): Pick<Column, 'operatorSchema'> {
  return own.operatorSchema === target.operatorSchema ? target : {};
}

export function related({ pairs }: Relation, from: TableRef, to: TableRef): SQL {
  return allOf(
    pairs.map((pair) =>
      compare(operatorsOf(pair), to.comparable(pair.target), '=', from.comparable(pair.own)),
    ),
  );
}

export function matchesKey(ref: TableRef, columns: Column[]): SQL {
  return allOf(columns.map((column, index) => equals(ref, column, placeholderFor('key', index))));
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
