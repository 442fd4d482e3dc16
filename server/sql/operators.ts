import { type SQL, sql } from 'drizzle-orm';
import type { ValueType } from '../catalog/model';
import type { Cell } from '../database/database';

export interface Operator {
  description: string;
  /** What it compares with: a value of the column's type, several of them, one item of a list, or other. */
  takes: 'value' | 'values' | 'item' | 'text' | 'flag';
  test(column: SQL, operand: Cell): SQL;
}

type Operators = Record<string, Operator>;

function infix(symbol: string, takes: Operator['takes'], description: string): Operator {
  return { description, takes, test: (column, operand) => sql`${column} ${sql.raw(symbol)} ${operand}` };
}

function like(before: string, after: string, verb: string): Operator {
  return {
    description: `${verb} this text, in any letter case.`,
    takes: 'text',
    test: (column, text) => sql`${column}::text ilike ${before + escapeLike(text ?? '') + after}`,
  };
}

export function escapeLike(text: string): string {
  return text.replace(/[\\%_]/g, '\\$&');
}

const NULLNESS: Operators = {
  isNull: {
    description: 'Is null, or is not.',
    takes: 'flag',
    test: (column, flag) => (flag === 'true' ? sql`${column} is null` : sql`${column} is not null`),
  },
};

const EQUALITY: Operators = {
  eq: infix('=', 'value', 'Equals this.'),
  ne: infix('is distinct from', 'value', 'Differs from this, or is null.'),
};

const MEMBERSHIP: Operators = {
  in: {
    description: 'Equals one of these.',
    takes: 'values',
    test: (column, values) => sql`${column} = any(${values})`,
  },
  notIn: {
    description: 'Equals none of these, or is null.',
    takes: 'values',
    test: (column, values) => sql`(${column} = any(${values})) is not true`,
  },
};

const ORDER: Operators = {
  lt: infix('<', 'value', 'Is less than this.'),
  lte: infix('<=', 'value', 'Is at most this.'),
  gt: infix('>', 'value', 'Is greater than this.'),
  gte: infix('>=', 'value', 'Is at least this.'),
};

const EMPTINESS: Operators = {
  isEmpty: {
    description: 'Has no items, or has some.',
    takes: 'flag',
    test: (column, flag) => sql`(cardinality(${column}) = 0) = ${flag}`,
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
  contains: infix('@>', 'value', 'Contains this JSON.'),
  hasKey: infix('?', 'text', 'Has this key at its top level.'),
};
const FOR_OPAQUE_LISTS = { ...EMPTINESS, ...NULLNESS };
const FOR_LISTS = {
  has: infix('@>', 'item', 'Has this item.'),
  hasEvery: infix('@>', 'values', 'Has all of these items.'),
  hasSome: infix('&&', 'values', 'Has at least one of these items.'),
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
