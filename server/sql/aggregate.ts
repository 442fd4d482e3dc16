import { type SQL, sql } from 'drizzle-orm';
import { QueryBuilder } from 'drizzle-orm/pg-core';
import type { Column, Table } from '../catalog/model';
import type { Statement } from '../database/database';
import { allOf } from './expressions';
import type { Where } from './filter';
import { linksToParent, type Parents, parentTable, parentValues, relationKey } from './parents';
import { byPosition } from './projection';
import { type TableRef, tableAt } from './tables';

export const PERIODS = ['DAY', 'WEEK', 'MONTH', 'QUARTER', 'YEAR'] as const;

export interface Grouping {
  column: Column;
  period?: (typeof PERIODS)[number];
}

export interface Measure {
  name: 'sum' | 'avg' | 'min' | 'max';
  column: Column;
}

export interface Aggregation {
  table: Table;
  where: Where;
  by: Grouping[];
  /** Where a day begins. The default is the database's own. */
  timeZone?: string | null;
  measures: Measure[];
}

/** Division keeps the scale of what is divided, and `avg` alone would cut a large mean off at the point. */
const MORE_PLACES = sql.raw(`1.${'0'.repeat(20)}`);

export function isNumeric({ type }: Column): boolean {
  return ['int', 'bigInt', 'decimal', 'real', 'double'].includes(type.kind);
}

export function hasPeriods({ type }: Column): boolean {
  return ['date', 'dateTime', 'localDateTime'].includes(type.kind);
}

export function hasExtremes(column: Column): boolean {
  return isNumeric(column) || hasPeriods(column) || column.type.kind === 'time';
}

/** Each result is a group: the index of its parent, the values that it is grouped by, its count and its measures. */
export function aggregateRows(aggregation: Aggregation, limit: number, parents?: Parents): Statement {
  const { table, where, by, timeZone, measures } = aggregation;
  const ref = tableAt(table);
  const shape = [
    parents && relationKey(parents.relation),
    by.map(({ column, period }) => `${column.field} ${period}`),
    measures.map(({ name, column }) => `${name} ${column.field}`),
  ];
  return {
    cacheKey: `aggregate ${ref.id} ${JSON.stringify(shape)} ${where.cacheKey}`,
    values: {
      ...where.values,
      ...(parents && parentValues(parents)),
      timeZone: timeZone ?? null,
      limit: String(limit),
    },
    build(orm) {
      const fields = [
        ...by.map((one) => groupValue(ref, one)),
        sql`count(*)`,
        ...measures.map((one) => measured(ref, one)),
      ];
      const names = fields.map((_field, index) => sql.raw(`groups.v${index}`));
      const groups = new QueryBuilder()
        .select({ ...fields.map((field, index) => field.as(`v${index}`)) } as Record<number, SQL.Aliased>)
        .from(ref.drizzle)
        .where(allOf([...(parents ? linksToParent(parents.relation) : []), where.condition]))
        // By position, as two uses of one parameter are not the same expression to PostgreSQL.
        .groupBy(...by.map((_one, index) => sql.raw(String(index + 1))));
      const query = orm
        .select(byPosition([sql`parent.place - 1`, ...names]))
        .from(parents ? parentTable(parents.relation) : sql`(values (1)) parent(place)`)
        .crossJoinLateral(groups.as('groups'))
        .orderBy(sql`parent.place`, ...names.slice(0, by.length));
      // A limit that is a parameter has PostgreSQL plan the statement anew each time.
      return by.length > 0 ? query.limit(sql.placeholder('limit')) : query;
    },
  };
}

function groupValue(ref: TableRef, { column, period }: Grouping): SQL {
  const value = ref.comparable(column);
  if (!period) return value;
  const unit = sql.raw(`'${period}'`);
  if (column.type.kind === 'dateTime')
    return sql`date_trunc(${unit}, ${value}, coalesce(${sql.placeholder('timeZone')}, current_setting('timezone')))`;
  return column.type.kind === 'date'
    ? sql`date_trunc(${unit}, ${value}::timestamp)::date`
    : sql`date_trunc(${unit}, ${value})`;
}

function measured(ref: TableRef, { name, column }: Measure): SQL {
  const value = ref.comparable(column);
  if (name === 'min' || name === 'max') return sql`${sql.raw(name)}(${value})`;
  // A float counts as the digits that it is shown with. Its own sum would depend on the order of the rows.
  const isFloat = column.type.kind === 'real' || column.type.kind === 'double';
  const sum = isFloat ? sql`sum(${value}::text::numeric)` : sql`sum(${value})`;
  return name === 'sum' ? sum : sql`${sum} * ${MORE_PLACES} / count(${value})`;
}
