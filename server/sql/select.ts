import { type SQL, type Subquery, sql } from 'drizzle-orm';
import { type PgSelect, type PgSelectQueryBuilder, type PgTable, QueryBuilder } from 'drizzle-orm/pg-core';
import type { Table } from '../catalog/model';
import type { Cell, Statement, Values } from '../database/database';
import { allOf, type Cells, fieldsOf, fixedLimit, matchesKey, related, valuesFor } from './expressions';
import type { Where } from './filter';
import { orderBy, orderKey, rangesAfter, type SortTerm, sortAlias, sortValue } from './order';
import { linksToParent, type Parents, parentTable, parentValues, relationKey } from './parents';
import { byPosition, type Projection, projectionKey, selectListOf } from './projection';
import { type TableRef, tableAt, tableRef } from './tables';

export interface Selection {
  table: Table;
  /** It must cover the columns of the order. */
  projection: Projection;
  where: Where;
  order: SortTerm[];
  /** The values of `order` in the row before the first one wanted. */
  after?: Cell[];
  offset: number;
  limit: number;
}

export function selectRow(table: Table, key: Cells, projection: Projection): Statement {
  const ref = tableAt(table);
  return {
    cacheKey: `row ${ref.id} ${fieldsOf(key.keys())} ${projectionKey(projection)}`,
    values: valuesFor('key', key.values()),
    build(orm) {
      const { fields, subqueries } = selectListOf(projection, ref);
      return withJoins(orm.select(byPosition(fields)).from(ref.drizzle).$dynamic(), subqueries)
        .where(matchesKey(ref, [...key.keys()]))
        .limit(fixedLimit(1));
    },
  };
}

/** Values are converted and relations joined outside the page's subquery, so that only its rows pay for it. */
export function selectRows(selection: Selection): Statement {
  const ref = tableAt(selection.table);
  return {
    cacheKey: `rows ${selectionKey(selection)}`,
    values: selectionValues(selection),
    build(orm) {
      const { fields, subqueries } = selectListOf(selection.projection, ref);
      const query = orm.select(byPosition(fields)).from(pageOf(selection)).$dynamic();
      return withJoins(query, subqueries).orderBy(...orderBy(ref, selection.order));
    },
  };
}

/** The first cell of each result is the index of its parent. */
export function selectRowsOfEach(parents: Parents, selection: Selection, totalLimit: number): Statement {
  const { relation } = parents;
  const ref = tableAt(selection.table);
  return {
    cacheKey: `rowsOfEach ${relationKey(relation)} ${selectionKey(selection)}`,
    values: { ...parentValues(parents), ...selectionValues(selection), totalLimit: String(totalLimit) },
    build(orm) {
      const { fields, subqueries } = selectListOf(selection.projection, ref);
      const query = orm
        .select(byPosition([sql`parent.place - 1`, ...fields]))
        .from(parentTable(relation))
        .crossJoinLateral(pageOf(selection, linksToParent(relation)))
        .$dynamic();
      return withJoins(query, subqueries)
        .orderBy(sql`parent.place`, ...orderBy(ref, selection.order))
        .limit(sql.placeholder('totalLimit'));
    },
  };
}

function withJoins<Query extends PgSelect>(query: Query, subqueries: Subquery[]): Query {
  for (const subquery of subqueries) query.leftJoinLateral(subquery, sql`true`);
  return query;
}

/** It takes the table's alias and column names, so that the same expressions work outside it. */
function pageOf(selection: Selection, links: SQL[] = []): Subquery {
  const { table, projection, where, order, after, offset, limit } = selection;
  const ref = tableAt(table);
  const sorted = order.flatMap((term, index) =>
    term.through.length > 0 ? [[sortAlias(index), sortValue(ref, term, index).as(sortAlias(index))]] : [],
  );
  const columns = { ...ref.pick(projection.columns), ...Object.fromEntries(sorted) };
  const rows = sorted.length > 0 ? withSortValues(table, order) : ref.drizzle;
  const headOf = (source: PgTable | Subquery, condition?: SQL): PgSelectQueryBuilder => {
    const head = new QueryBuilder()
      .select(columns)
      .from(source)
      .where(condition)
      .orderBy(...orderBy(ref, order))
      .limit(fixedLimit(limit))
      .$dynamic();
    return offset > 0 ? head.offset(sql.placeholder('offset')) : head;
  };

  const [first = [], ...others] = after ? rangesAfter(ref, order, after) : [];
  const headOfRange = (range: SQL[]): PgSelectQueryBuilder =>
    headOf(rows, allOf([...links, where.condition, ...range]));
  if (others.length === 0) return headOfRange(first).as('t0');
  const union = headOfRange(first);
  for (const range of others) union.unionAll(headOfRange(range));
  return headOf(union.as('t0')).as('t0');
}

/** The table with the related values that it is sorted by. PostgreSQL flattens this into plain joins. */
function withSortValues(table: Table, order: SortTerm[]): Subquery {
  const ref = tableAt(table);
  const joins: [TableRef, SQL][] = [];
  const values = order.flatMap(({ through, column }, index) => {
    const end = through.reduce((from, relation) => {
      const to = tableRef(relation.target, `s${joins.length}`);
      joins.push([to, related(relation, from, to)]);
      return to;
    }, ref);
    return end === ref ? [] : [[sortAlias(index), end.comparable(column).as(sortAlias(index))]];
  });
  const query = new QueryBuilder()
    .select({ ...ref.pick(table.columns), ...Object.fromEntries(values) })
    .from(ref.drizzle)
    .$dynamic();
  for (const [to, link] of joins) query.leftJoin(to.drizzle, link);
  return query.as('t0');
}

function selectionKey({ table, projection, where, order, after, offset, limit }: Selection): string {
  const start = after ? after.map((cell) => (cell === null ? 'null' : 'value')) : offset > 0;
  return `${tableAt(table).id} ${projectionKey(projection)} ${orderKey(order)} [${start}] ${limit} ${where.cacheKey}`;
}

function selectionValues({ where, after = [], offset }: Selection): Values {
  return { ...where.values, ...valuesFor('after', after), offset: String(offset) };
}
