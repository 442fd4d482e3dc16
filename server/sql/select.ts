import { type SQL, sql } from 'drizzle-orm';
import type { Relation, Table } from '../catalog/model';
import type { Cell } from '../database/database';
import { arrayOf } from '../values/codec';
import { allOf, type Cells, commas, comparable, matches, storedText, tableAs } from './expressions';
import { orderBy, rangesAfter, type SortTerm } from './order';
import { cellOf, joinsOf, type Projection, type Row, selectionOf } from './projection';

export interface Selection {
  table: Table;
  /** It must cover the columns of the order. */
  projection: Projection;
  conditions: SQL[];
  order: SortTerm[];
  /** The values of `order` in the row before the first one wanted. */
  after?: Cell[];
  offset: number;
  limit: number;
}

/** Rows for each of which the same question is asked. */
export interface Parents {
  relation: Relation;
  rows: Row[];
}

export function selectRow(table: Table, key: Cells, projection: Projection): SQL {
  return sql`select ${selectionOf(projection)} from ${tableAs(table)} ${joinsOf(projection)}
    where ${matches(key)} limit 1`;
}

/** Values are converted and relations joined outside the page's subquery, so that only its rows pay for it. */
export function selectRows(selection: Selection): SQL {
  const { projection, order } = selection;
  return sql`select ${selectionOf(projection)} from ${pageOf(selection)} t0 ${joinsOf(projection)} ${orderBy(order)}`;
}

/** The last cell of each result is the index of its parent. */
export function selectRowsOfEach(parents: Parents, selection: Selection, totalLimit: number): SQL {
  const { projection, order } = selection;
  const page = pageOf({ ...selection, conditions: [...linksTo(parents), ...selection.conditions] });
  return sql`select ${selectionOf(projection)}, parent.place - 1
    from ${tableOf(parents)} cross join lateral ${page} t0 ${joinsOf(projection)}
    ${orderBy(order, sql`parent.place`)} limit ${String(totalLimit)}`;
}

export function countRows(table: Table, conditions: SQL[]): SQL {
  return sql`select count(*) from ${tableAs(table)} where ${allOf(conditions)}`;
}

export function countRowsOfEach(parents: Parents, conditions: SQL[]): SQL {
  const count = countRows(parents.relation.target, [...linksTo(parents), ...conditions]);
  return sql`select (${count}) from ${tableOf(parents)} order by parent.place`;
}

function pageOf({ table, projection, conditions, order, after, offset, limit }: Selection): SQL {
  const columns = sql.raw(projection.columns.map((column) => storedText(column)).join(', '));
  // With the limit as a parameter, PostgreSQL would plan a prepared statement afresh every time.
  const head = sql`${orderBy(order)} limit ${sql.raw(String(limit))}${sql` offset ${String(offset)}`.if(offset > 0)}`;
  const headOf = (range: SQL[]): SQL =>
    sql`(select ${columns} from ${tableAs(table)} where ${allOf([...conditions, ...range])} ${head})`;

  if (!after) return headOf([]);
  return sql`(select * from (${sql.join(rangesAfter(order, after).map(headOf), sql` union all `)}) t0 ${head})`;
}

function tableOf({ relation, rows }: Parents): SQL {
  const arrays = relation.pairs.map(
    ({ own }) => sql`${arrayOf(rows.map((row) => cellOf(row, own)))}::text[]`,
  );
  const names = sql.raw(relation.pairs.map((_pair, index) => `k${index}`).join());
  return sql`unnest(${commas(arrays)}) with ordinality parent(${names}, place)`;
}

function linksTo({ relation }: Parents): SQL[] {
  return relation.pairs.map(
    ({ own, target }, index) =>
      sql`${comparable(target)} = ${sql.raw(`parent.k${index}::${own.comparedAs}`)}`,
  );
}
