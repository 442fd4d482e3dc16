import { type SQL, sql } from 'drizzle-orm';
import { alias, customType, type PgColumn, PgSchema, type PgTable } from 'drizzle-orm/pg-core';
import type { Column, Table } from '../catalog/model';

/** It has no conversions, so values stay in PostgreSQL's text form both ways. */
const exactText = customType<{ data: string; config: { declaredAs: string }; configRequired: true }>({
  dataType: ({ declaredAs }) => declaredAs,
});

let nextId = 0;

/** A table of the catalogue as a Drizzle table, under the name that it has at one place in a statement. */
export class TableRef {
  /** For cache keys. Two readings of the catalogue never share one. */
  readonly id = nextId++;
  readonly table: Table;
  readonly drizzle: PgTable;
  readonly #columns: Map<Column, PgColumn>;

  constructor(table: Table, columns: Column[], as?: string) {
    const builders = columns.map((column) => [keyOf(column), exactText(column.name, column)]);
    // pgSchema() refuses "public", but a name without its schema would depend on the search path.
    const named = new PgSchema(table.schema).table(table.name, Object.fromEntries(builders));
    const drizzle = as === undefined ? named : alias(named, as);
    this.table = table;
    this.drizzle = drizzle;
    this.#columns = new Map(columns.map((column) => [column, Reflect.get(drizzle, keyOf(column))]));
  }

  column(column: Column): PgColumn {
    const found = this.#columns.get(column);
    if (!found) throw new Error(`${this.table.typeName} has no column ${column.name}.`);
    return found;
  }

  /** The column, in a type that has equality and an order. */
  comparable(column: Column): SQL {
    const stored = this.column(column);
    return column.needsCast ? sql`${stored}::${sql.raw(column.comparedAs)}` : sql`${stored}`;
  }

  /** What a subquery selects so that it can stand in for the table, under the same alias. */
  pick(columns: Column[]): Record<string, PgColumn> {
    return Object.fromEntries(columns.map((column) => [keyOf(column), this.column(column)]));
  }
}

const refs = new WeakMap<Table, Map<string | undefined, TableRef>>();

/** With all of its columns. Writes take it without an alias, which Drizzle would put in place of its name. */
export function tableRef(table: Table, as?: string): TableRef {
  const byAlias = refs.get(table) ?? new Map<string | undefined, TableRef>();
  const ref = byAlias.get(as) ?? new TableRef(table, table.columns, as);
  refs.set(table, byAlias.set(as, ref));
  return ref;
}

/** A query's table is `t0`, and each of a filter's subqueries goes one `depth` further. */
export function tableAt(table: Table, depth = 0): TableRef {
  return tableRef(table, `t${depth}`);
}

/** Columns become properties of a Drizzle table, where a bare field name such as `getSQL` would hide a method. */
export function keyOf({ field }: Column): string {
  return `.${field}`;
}
