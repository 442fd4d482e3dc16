import { type SQL, sql } from 'drizzle-orm';
import type { Column, Table } from '../catalog/model';
import type { Runnable, Statement } from '../database/database';
import { type Cells, fieldsOf, matchesKey, placeholderFor, valuesFor } from './expressions';
import { locationIn } from './location';
import { byPosition, type Projection, projectionKey, selectListOf } from './projection';
import { keyOf, TableRef, tableRef } from './tables';

/** How many cells of a write's result come before those of its projection. */
export const LEADING_CELLS = 2;

/** Each written row's place among those that were given, from 1, its location, and then the projection. */
export function returnedFields(projection: Projection, ref: TableRef, place = sql`1`): SQL[] {
  return [place, locationIn(ref), ...selectListOf(projection, ref).fields];
}

export function insertRow(table: Table, cells: Cells, returning: Projection): Runnable {
  const ref = tableRef(table);
  if (cells.size === 0) {
    // Drizzle cannot insert without naming a column.
    return sql`insert into ${ref.drizzle} default values returning ${sql.join(returnedFields(returning, ref), sql`, `)}`;
  }
  return {
    cacheKey: `insert ${ref.id} ${fieldsOf(cells.keys())} ${projectionKey(returning)}`,
    values: valuesFor('set', cells.values()),
    build(orm) {
      // Drizzle names every column of the table that it is given, and the role may not write them all.
      const written = new TableRef(table, [...cells.keys()]);
      return orm
        .insert(written.drizzle)
        .values(assignments(cells))
        .returning(byPosition(returnedFields(returning, ref)));
    },
  };
}

export function updateRow(table: Table, key: Cells, cells: Cells, returning: Projection): Statement {
  const ref = tableRef(table);
  return {
    cacheKey: `update ${ref.id} ${fieldsOf(key.keys())} ${fieldsOf(cells.keys())} ${projectionKey(returning)}`,
    values: { ...valuesFor('key', key.values()), ...valuesFor('set', cells.values()) },
    build(orm) {
      const [fields, isRow] = [byPosition(returnedFields(returning, ref)), matchesKey(ref, [...key.keys()])];
      // An empty patch writes nothing, and so fires no trigger.
      if (cells.size === 0) return orm.select(fields).from(ref.drizzle).where(isRow);
      return orm.update(ref.drizzle).set(assignments(cells)).where(isRow).returning(fields);
    },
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
        .returning(byPosition(returnedFields(returning, ref))),
  };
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
