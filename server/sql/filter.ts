import { eq, exists, not, type Placeholder, type SQL, sql } from 'drizzle-orm';
import { PgDialect, QueryBuilder } from 'drizzle-orm/pg-core';
import type { Column, Relation, Table, ValueType } from '../catalog/model';
import type { Cell, Values } from '../database/database';
import { apiError } from '../shared/errors';
import { encode } from '../values/codec';
import { arrayOf } from '../values/literals';
import { allOf, anyOf, isNotTrue, related } from './expressions';
import { type Bind, escapeLike, matches, type Operator, operatorsFor } from './operators';
import { tableAt } from './tables';

/** A filter as GraphQL has checked it against the table's filter type. */
export type Filter = { [field: string]: unknown };

/** A list's filter and search, with their values apart. */
export interface Where {
  condition: SQL;
  values: Values;
  /** The same for conditions that differ only in their values. */
  cacheKey: string;
}

const EVERY_ROW: Where = { condition: sql`true`, values: {}, cacheKey: '' };
const dialect = new PgDialect();

export function whereFor(table: Table, filter?: Filter | null, search?: string | null): Where {
  if (!filter && !search) return EVERY_ROW;
  const values: Values = {};
  let bound = 0;
  const bind: Bind = (value) => {
    const name = `where${bound++}`;
    values[name] = value;
    return sql.placeholder(name);
  };
  const condition = allOf([
    ...(filter ? [filterCondition(table, filter, 0, bind)] : []),
    ...(search ? [searchCondition(table, search, bind)] : []),
  ]);
  const query = dialect.sqlToQuery(condition);
  return {
    condition,
    values,
    cacheKey: `${(query.params as Placeholder[]).map(({ name }) => name)} ${query.sql}`,
  };
}

function filterCondition(table: Table, filter: Filter, depth: number, bind: Bind): SQL {
  const nested = (inner: Filter): SQL => filterCondition(table, inner, depth, bind);
  return allOf(
    entriesOf(filter).map(([field, value]) => {
      if (field === 'and') return allOf((value as Filter[]).map(nested));
      if (field === 'or') return anyOf((value as Filter[]).map(nested));
      if (field === 'not') return isNotTrue(nested(value as Filter));
      const column = table.columns.find((column) => column.field === field);
      if (column)
        return columnCondition(tableAt(table, depth).comparable(column), column, value as Filter, bind);
      const relation = table.relations.find((relation) => relation.field === field);
      if (relation) return relationCondition(table, relation, value as Filter, depth, bind);
      throw new Error(`${table.typeName} has no field ${field}.`);
    }),
  );
}

/** Each word must be part of some text column, or the whole of a key column. */
function searchCondition(table: Table, search: string, bind: Bind): SQL {
  const ref = tableAt(table);
  const texts = table.columns.filter(({ type }) => type.kind === 'text');
  const words = search.match(/\S+/g) ?? [];
  return allOf(
    words.map((word) =>
      anyOf([
        ...texts.map((column) => matches(ref.comparable(column), bind(`%${escapeLike(word)}%`), column)),
        ...table.key.map((column) => eq(sql`${ref.column(column)}::text`, bind(word))),
      ]),
    ),
  );
}

export function isSearchable(table: Table): boolean {
  return table.key.length > 0 || table.columns.some(({ type }) => type.kind === 'text');
}

function columnCondition(comparable: SQL, column: Column, tests: Filter, bind: Bind): SQL {
  const operators = operatorsFor(column.type);
  return allOf(
    entriesOf(tests).map(([name, value]) => {
      const operator = operators[name];
      if (!operator) throw new Error(`${column.field} has no operator ${name}.`);
      return operator.test(comparable, operandOf(operator, column.type, value), bind, column);
    }),
  );
}

function operandOf({ takes }: Operator, type: ValueType, value: unknown): Cell {
  const item = type.kind === 'list' ? type.item : type;
  if (takes === 'value') return encode(type, value);
  if (takes === 'item') return arrayOf([encode(item, value)]);
  if (takes === 'values') return encode({ kind: 'list', item }, value);
  return String(value);
}

function relationCondition(table: Table, relation: Relation, filter: Filter, depth: number, bind: Bind): SQL {
  const target = tableAt(relation.target, depth + 1);
  const link = related(relation, tableAt(table, depth), target);
  const matching = (inner: Filter): SQL => filterCondition(relation.target, inner, depth + 1, bind);
  const some = (condition: SQL): SQL =>
    exists(
      new QueryBuilder(dialect)
        .select({})
        .from(target.drizzle)
        .where(allOf([link, condition])),
    );

  if (!relation.many) return some(matching(filter));
  return allOf(
    entriesOf(filter).map(([quantifier, value]) => {
      const condition = matching(value as Filter);
      if (quantifier === 'some') return some(condition);
      return not(some(quantifier === 'every' ? isNotTrue(condition) : condition));
    }),
  );
}

/** Ignoring a null would match more rows than were meant, and comparing with it would match none. */
function entriesOf(filter: Filter): [string, unknown][] {
  const entries = Object.entries(filter);
  const [name] = entries.find(([, value]) => value === null) ?? [];
  if (name === undefined) return entries;
  throw apiError(
    'BAD_USER_INPUT',
    `The filter's "${name}" is null. Leave it out, or use isNull to find nulls.`,
  );
}
