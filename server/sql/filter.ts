import { type SQL, sql } from 'drizzle-orm';
import type { Column, Relation, Table, ValueType } from '../catalog/model';
import type { Cell } from '../database/database';
import { apiError } from '../shared/errors';
import { arrayOf, encode } from '../values/codec';
import { allOf, anyOf, comparable, related, stored, tableAs } from './expressions';
import { escapeLike, type Operator, operatorsFor } from './operators';

/** A filter as GraphQL has checked it against the table's filter type. */
export type Filter = { [field: string]: unknown };

export function filterCondition(table: Table, filter: Filter, depth = 0): SQL {
  const nested = (inner: Filter): SQL => filterCondition(table, inner, depth);
  return allOf(
    entriesOf(filter).map(([field, value]) => {
      if (field === 'and') return allOf((value as Filter[]).map(nested));
      if (field === 'or') return anyOf((value as Filter[]).map(nested));
      if (field === 'not') return fails(nested(value as Filter));
      const column = table.columns.find((column) => column.field === field);
      if (column) return columnCondition(column, value as Filter, depth);
      const relation = table.relations.find((relation) => relation.field === field);
      if (relation) return relationCondition(relation, value as Filter, depth);
      throw new Error(`${table.typeName} has no field ${field}.`);
    }),
  );
}

/** Each word must be part of some text column, or the whole of a key column. */
export function searchCondition(table: Table, search: string): SQL {
  const texts = table.columns.filter(({ type }) => type.kind === 'text');
  const words = search.match(/\S+/g) ?? [];
  return allOf(
    words.map((word) =>
      anyOf([
        ...texts.map((column) => sql`${stored(column)} ilike ${`%${escapeLike(word)}%`}`),
        ...table.key.map((column) => sql`${stored(column)}::text = ${word}`),
      ]),
    ),
  );
}

export function isSearchable(table: Table): boolean {
  return table.key.length > 0 || table.columns.some(({ type }) => type.kind === 'text');
}

function columnCondition(column: Column, tests: Filter, depth: number): SQL {
  const operators = operatorsFor(column.type);
  return allOf(
    entriesOf(tests).map(([name, value]) => {
      const operator = operators[name];
      if (!operator) throw new Error(`${column.field} has no operator ${name}.`);
      return operator.test(comparable(column, depth), operandOf(operator, column.type, value));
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

function relationCondition(relation: Relation, filter: Filter, depth: number): SQL {
  const { target, many } = relation;
  const inner = depth + 1;
  const exists = (condition: SQL): SQL =>
    sql`exists(select from ${tableAs(target, inner)} where ${related(relation, depth)} and ${condition})`;

  if (!many) return exists(filterCondition(target, filter, inner));
  return allOf(
    entriesOf(filter).map(([quantifier, value]) => {
      const condition = filterCondition(target, value as Filter, inner);
      if (quantifier === 'some') return exists(condition);
      return sql`not ${exists(quantifier === 'every' ? fails(condition) : condition)}`;
    }),
  );
}

/** Unlike NOT, this also holds where a null makes the condition unknown, so the two cover every row. */
function fails(condition: SQL): SQL {
  return sql`(${condition} is not true)`;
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
