import { type SQL, sql } from 'drizzle-orm';
import type { Column, Table } from '../catalog/model';
import type { Statement } from '../database/database';
import { type Cells, fieldsOf, matchesKey, placeholderFor, valuesFor } from './expressions';
import { byPosition, type Projection, projectionKey, selectListOf } from './projection';
import { keyOf, TableRef, tableRef } from './tables';

export function insertRow(table: Table, cells: Cells, returning: Projection): Statement | SQL {
  const ref = tableRef(table);
  if (cells.size === 0) {
    // Drizzle cannot insert without naming a column.
    const { fields } = selectListOf(returning, ref);
    return sql`insert into ${ref.drizzle} default values returning ${sql.join(fields, sql`, `)}`;
  }
  return {
    cacheKey: `insert ${ref.id} ${fieldsOf(cells.keys())} ${projectionKey(returning)}`,
    values: valuesFor('set', cells.values()),
    build(orm) {
      // Drizzle names every column of the table that it is given, and the role may not write them all.
      const written = new TableRef(table, [...cells.keys()]);
      return orm.insert(written.drizzle).values(assignments(cells)).returning(fieldsFor(returning, ref));
    },
  };
}

export function updateRow(table: Table, key: Cells, cells: Cells, returning: Projection): Statement {
  const ref = tableRef(table);
  return {
    cacheKey: `update ${ref.id} ${fieldsOf(key.keys())} ${fieldsOf(cells.keys())} ${projectionKey(returning)}`,
    values: { ...valuesFor('key', key.values()), ...valuesFor('set', cells.values()) },
    build: (orm) =>
      orm
        .update(ref.drizzle)
        .set(assignments(cells))
        .where(matchesKey(ref, [...key.keys()]))
        .returning(fieldsFor(returning, ref)),
  };
}

export function deleteRow(table: Table, key: Cells, returning: Projection): Statement {
  const ref = tableRef(table);
  return {
    cacheKey: `delete ${ref.id} ${fieldsOf(key.keys())} ${projectionKey(returning)}`,
    values: valuesFor('key', key.values()),
    build: (orm) =>
      orm
        .delete(ref.drizzle)
        .where(matchesKey(ref, [...key.keys()]))
        .returning(fieldsFor(returning, ref)),
  };
}

function fieldsFor(returning: Projection, ref: TableRef): ReturnType<typeof byPosition> {
  return byPosition(selectListOf(returning, ref).fields);
}

function assignments(cells: Cells): Record<string, SQL> {
  return Object.fromEntries(
    [...cells.keys()].map((column, index) => [keyOf(column), valueFor(column, index)]),
  );
}

/**
 * Values take their column's type without a cast, which would cut text that is too long instead of refusing
 * it. Decimals are the exception, as `money` would read their digits by the rules of a locale.
 */
function valueFor(column: Column, index: number): SQL {
  const value = placeholderFor('set', index);
  return column.type.kind === 'decimal' ? sql`${value}::numeric` : sql`${value}`;
}
