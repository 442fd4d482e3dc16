import { type SQL, sql } from 'drizzle-orm';
import type { Column, Table } from '../catalog/model';
import type { Statement } from '../database/database';
import { arrayOf } from '../values/literals';
import { allOf, type Cells, equals, fieldsOf, placeholderFor, valuesFor } from './expressions';
import { byPosition, type Projection, projectionKey } from './projection';
import { keyOf, TableRef, tableRef } from './tables';
import { returnedFields } from './write';

// Rows travel as one array of text for each column, so that any number of them have the same SQL.

/** Each text is cast to its column's type, which takes a name for that. */
export function canTravelAsArray({ baseType }: Column): boolean {
  return baseType !== undefined;
}

/** The rows must have the same columns. They are returned in their order, and none has a place. */
export function insertRows(table: Table, rows: Cells[], returning: Projection): Statement {
  const ref = tableRef(table);
  const columns = columnsOf(rows);
  return {
    cacheKey: `insertMany ${ref.id} ${fieldsOf(columns)} ${projectionKey(returning)}`,
    values: valuesFor('set', arraysOf(rows)),
    build: (orm) =>
      orm
        .insert(new TableRef(table, columns).drizzle)
        .select(
          sql`select ${sql.join(columns.map(givenValue), sql`, `)} from ${given(0, columns.length)} order by place`,
        )
        .returning(byPosition(returnedFields(returning, ref, sql`null`))),
  };
}

export function updateRows(table: Table, keys: Cells[], rows: Cells[], returning: Projection): Statement {
  const ref = tableRef(table);
  const columns = columnsOf(rows);
  return {
    cacheKey: `updateMany ${ref.id} ${fieldsOf(columns)} ${projectionKey(returning)}`,
    values: { ...valuesFor('key', arraysOf(keys)), ...valuesFor('set', arraysOf(rows)) },
    build: (orm) =>
      orm
        .update(ref.drizzle)
        .set(Object.fromEntries(columns.map((column, index) => [keyOf(column), givenValue(column, index)])))
        .from(given(table.key.length, columns.length))
        .where(hasGivenKey(ref))
        .returning(byPosition(returnedFields(returning, ref, sql`${GIVEN}.place`))),
  };
}

/** The place of each key that has a row, from 1, and that row's columns as they are stored. */
export function selectStored(table: Table, keys: Cells[], columns: Column[]): Statement {
  const ref = tableRef(table, 't0');
  return {
    cacheKey: `stored ${ref.id} ${fieldsOf(columns)}`,
    values: valuesFor('key', arraysOf(keys)),
    build: (orm) =>
      orm
        .select(byPosition([sql`${GIVEN}.place`, ...columns.map((column) => sql`${ref.column(column)}`)]))
        .from(given(table.key.length, 0))
        .innerJoin(ref.drizzle, hasGivenKey(ref)),
  };
}

/** The place of the first value, from 1, of which a column of narrow intervals would drop a part. */
export function firstNarrowed({ declaredAs, baseType = 'interval' }: Column, cells: (string | null)[]): SQL {
  const value = sql.raw(`value::${baseType}`);
  return sql`select place from unnest(${arrayOf(cells)}::text[]) with ordinality given(value, place)
    where ${value}::${sql.raw(declaredAs)}::text <> ${value}::text order by place limit 1`;
}

/** It must not be the name of the table that is written. */
const GIVEN = sql.identifier('graphdeck given');

function given(keyCount: number, valueCount: number): SQL {
  const parts = [
    ...Array.from({ length: keyCount }, (_, index) => ({ role: 'key' as const, index })),
    ...Array.from({ length: valueCount }, (_, index) => ({ role: 'set' as const, index })),
  ];
  const arrays = parts.map(({ role, index }) => sql`${placeholderFor(role, index)}::text[]`);
  const names = sql.raw(parts.map(({ role, index }) => role + index).join());
  return sql`unnest(${sql.join(arrays, sql`, `)}) with ordinality ${GIVEN}(${names}, place)`;
}

/** A cast to the column's own length would cut a text. Assigning to it refuses one. */
function givenValue({ type, baseType }: Column, index: number): SQL {
  return sql`${GIVEN}.${sql.raw(`set${index}::${type.kind === 'decimal' ? 'numeric' : baseType}`)}`;
}

function hasGivenKey(ref: TableRef): SQL {
  return allOf(
    ref.table.key.map((column, index) =>
      column.baseType
        ? equals(ref, column, sql`${GIVEN}.${sql.raw(`key${index}::${column.comparedAs}`)}`)
        : sql`${ref.column(column)}::text = ${GIVEN}.${sql.raw(`key${index}`)}`,
    ),
  );
}

function columnsOf([first]: Cells[]): Column[] {
  return [...(first?.keys() ?? [])];
}

function arraysOf(rows: Cells[]): string[] {
  return columnsOf(rows).map((column) => arrayOf(rows.map((row) => row.get(column) ?? null)));
}
