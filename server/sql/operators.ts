import {
  arrayContains,
  arrayOverlaps,
  eq,
  gt,
  gte,
  ilike,
  isNotNull,
  isNull,
  lt,
  lte,
  type Placeholder,
  type SQL,
  sql,
} from 'drizzle-orm';
import type { ValueType } from '../catalog/model';
import type { Cell } from '../database/database';
import { isNotTrue } from './expressions';

/** Gives a value a placeholder, which keeps it out of the SQL. */
export type Bind = (value: Cell) => Placeholder;

export interface Operator {
  description: string;
  /** What it compares with: a value of the column's type, several of them, one item of a list, or other. */
  takes: 'value' | 'values' | 'item' | 'text' | 'flag';
  test(column: SQL, operand: Cell, bind: Bind): SQL;
}

type Operators = Record<string, Operator>;
type Comparison = (column: SQL, operand: Placeholder) => SQL;

const isDistinctFrom: Comparison = (column, value) => sql`${column} is distinct from ${value}`;
/** Unlike `inArray`, this has one parameter and the same SQL for any number of values. */
const equalsAny: Comparison = (column, values) => sql`${column} = any(${values})`;
const equalsNone: Comparison = (column, values) => isNotTrue(equalsAny(column, values));
const jsonContains: Comparison = (column, json) => sql`${column} @> ${json}`;
const hasKey: Comparison = (column, key) => sql`${column} ? ${key}`;

function binary(compare: Comparison, takes: Operator['takes'], description: string): Operator {
  return { description, takes, test: (column, operand, bind) => compare(column, bind(operand)) };
}

function like(before: string, after: string, verb: string): Operator {
  return {
    description: `${verb} this text, in any letter case.`,
    takes: 'text',
    test: (column, text, bind) => ilike(sql`${column}::text`, bind(before + escapeLike(text ?? '') + after)),
  };
}

export function escapeLike(text: string): string {
  return text.replace(/[\\%_]/g, '\\$&');
}

const NULLNESS: Operators = {
  isNull: {
    description: 'Is null, or is not.',
    takes: 'flag',
    test: (column, flag) => (flag === 'true' ? isNull(column) : isNotNull(column)),
  },
};

const EQUALITY: Operators = {
  eq: binary(eq, 'value', 'Equals this.'),
  ne: binary(isDistinctFrom, 'value', 'Differs from this, or is null.'),
};

const MEMBERSHIP: Operators = {
  in: binary(equalsAny, 'values', 'Equals one of these.'),
  notIn: binary(equalsNone, 'values', 'Equals none of these, or is null.'),
};

const ORDER: Operators = {
  lt: binary(lt, 'value', 'Is less than this.'),
  lte: binary(lte, 'value', 'Is at most this.'),
  gt: binary(gt, 'value', 'Is greater than this.'),
  gte: binary(gte, 'value', 'Is at least this.'),
};

const EMPTINESS: Operators = {
  isEmpty: {
    description: 'Has no items, or has some.',
    takes: 'flag',
    test: (column, flag, bind) => sql`(cardinality(${column}) = 0) = ${bind(flag)}`,
  },
};

const FOR_FLAGS = { ...EQUALITY, ...NULLNESS };
const FOR_LABELS = { ...EQUALITY, ...MEMBERSHIP, ...NULLNESS };
const FOR_QUANTITIES = { ...EQUALITY, ...MEMBERSHIP, ...ORDER, ...NULLNESS };
const FOR_TEXT = {
  ...FOR_QUANTITIES,
  contains: like('%', '%', 'Contains'),
  startsWith: like('', '%', 'Starts with'),
  endsWith: like('%', '', 'Ends with'),
};
const FOR_JSON = {
  ...FOR_FLAGS,
  contains: binary(jsonContains, 'value', 'Contains this JSON.'),
  hasKey: binary(hasKey, 'text', 'Has this key at its top level.'),
};
const FOR_OPAQUE_LISTS = { ...EMPTINESS, ...NULLNESS };
const FOR_LISTS = {
  has: binary(arrayContains, 'item', 'Has this item.'),
  hasEvery: binary(arrayContains, 'values', 'Has all of these items.'),
  hasSome: binary(arrayOverlaps, 'values', 'Has at least one of these items.'),
  ...FOR_OPAQUE_LISTS,
};

/** The fields of a value's filter, each with its SQL. */
export function operatorsFor(type: ValueType): Operators {
  switch (type.kind) {
    case 'text':
    case 'other':
      return FOR_TEXT;
    case 'boolean':
      return FOR_FLAGS;
    case 'enum':
    case 'uuid':
      return FOR_LABELS;
    case 'json':
      return FOR_JSON;
    case 'file':
      return NULLNESS;
    case 'list':
      return type.item.kind === 'json' ? FOR_OPAQUE_LISTS : FOR_LISTS;
    default:
      return FOR_QUANTITIES;
  }
}
