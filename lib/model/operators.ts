/** Filter operators in no server's dialect, in the order to offer them. */
export const FILTER_OPERATORS = [
  'within',
  'hasSome',
  'hasEvery',
  'has',
  'equals',
  'notEquals',
  'contains',
  'notContains',
  'startsWith',
  'endsWith',
  'lessThan',
  'atMost',
  'greaterThan',
  'atLeast',
  'between',
  'in',
  'notIn',
  'isEmpty',
  'isNotEmpty',
  'isNull',
  'isNotNull',
] as const;

export type FilterOperator = (typeof FILTER_OPERATORS)[number];

/** How many of a record's related records must match. */
export const QUANTIFIERS = ['some', 'none', 'every'] as const;

export type Quantifier = (typeof QUANTIFIERS)[number];

/** A `pair` is a lower and an upper bound, both included. A `period` is a name such as `today`. */
export type Operand = 'none' | 'one' | 'many' | 'pair' | 'period';

const OPERANDS: Partial<Record<FilterOperator, Operand>> = {
  within: 'period',
  between: 'pair',
  hasSome: 'many',
  hasEvery: 'many',
  in: 'many',
  notIn: 'many',
  isEmpty: 'none',
  isNotEmpty: 'none',
  isNull: 'none',
  isNotNull: 'none',
};

/** What an operator compares a field with. */
export function operandOf(operator: FilterOperator): Operand {
  return OPERANDS[operator] ?? 'one';
}

export function isOperator(name: unknown): name is FilterOperator {
  return FILTER_OPERATORS.some((operator) => operator === name);
}

export function isQuantifier(name: unknown): name is Quantifier {
  return QUANTIFIERS.some((quantifier) => quantifier === name);
}
