import {
  arrayContains,
  arrayOverlaps,
  ilike,
  isNotNull,
  isNull,
  type Placeholder,
  type SQL,
  sql,
} from 'drizzle-orm';
import type { Column, ValueType } from '../catalog/model';
import type { Cell } from '../database/database';
import { compare, isNotTrue, type Sign } from './expressions';

/** Gives a value a placeholder, which keeps it out of the SQL. */
export type Bind = (value: Cell) => Placeholder;

export interface Operator {
  description: string;
  /** What it compares with: a value of the column's type, several of them, one item of a list, or other. */
  takes: 'value' | 'values' | 'item' | 'text' | 'flag';
  test(value: SQL, operand: Cell, bind: Bind, column: Column): SQL;
}

type Operators = Record<string, Operator>;
type Comparison = (value: SQL, operand: Placeholder, column: Column) => SQL;

const by =
  (sign: Sign): Comparison =>
  (value, operand, column) =>
    compare(column, value, sign, operand);
const negated =
  (comparison: Comparison): Comparison =>
  (...operands) =>
    isNotTrue(comparison(...operands));
/** Unlike `inArray`, this has one parameter and the same SQL for any number of values. */
const equalsAny: Comparison = (value, values, column) => compare(column, value, '=', sql`any(${values})`);
const jsonContains: Comparison = (value, json) => sql`${value} @> ${json}`;
const hasKey: Comparison = (value, key) => sql`${value} ? ${key}`;

function binary(comparison: Comparison, takes: Operator['takes'], description: string): Operator {
  return {
    description,
    takes,
    test: (value, operand, bind, column) => comparison(value, bind(operand), column),
  };
}

function like(before: string, after: string, verb: string): Operator {
  return {
    description: `${verb} this text, in any letter case.`,
    takes: 'text',
    test: (value, text, bind, column) =>
      matches(value, bind(before + escapeLike(text ?? '') + after), column),
  };
}

/** Only ICU has nondeterministic collations, so its root collation is there to stand in for one. */
export function matches(value: SQL, pattern: Placeholder, { isNondeterministic }: Column): SQL {
  return ilike(
    isNondeterministic ? sql`${value}::text collate pg_catalog."und-x-icu"` : sql`${value}::text`,
    pattern,
  );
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
  eq: binary(by('='), 'value', 'Equals this.'),
  ne: binary(negated(by('=')), 'value', 'Differs from this, or is null.'),
};

const MEMBERSHIP: Operators = {
  in: binary(equalsAny, 'values', 'Equals one of these.'),
  notIn: binary(negated(equalsAny), 'values', 'Equals none of these, or is null.'),
};

const ORDER: Operators = {
  lt: binary(by('<'), 'value', 'Is less than this.'),
  lte: binary(by('<='), 'value', 'Is at most this.'),
  gt: binary(by('>'), 'value', 'Is greater than this.'),
  gte: binary(by('>='), 'value', 'Is at least this.'),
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
