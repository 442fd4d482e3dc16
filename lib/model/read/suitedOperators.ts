import { traitsOf } from '@/lib/values/kinds';
import type { KindTraits } from '@/lib/values/kindTraits';
import type { ValueType } from '@/lib/values/valueType';
import { plainKindOf } from '../schema/scalarKind';
import type { FilterOperator, Operators } from '../types';

export const IDENTITY_TESTS: FilterOperator[] = ['equals', 'notEquals', 'in', 'notIn'];
const NULL_TESTS: FilterOperator[] = ['isNull', 'isNotNull'];
export const CHOICE_TESTS: FilterOperator[] = [...IDENTITY_TESTS, ...NULL_TESTS];
const LIST_TESTS: FilterOperator[] = ['has', 'hasSome', 'hasEvery', 'isEmpty', 'isNotEmpty', ...NULL_TESTS];
const TESTS: Record<KindTraits['filters'], FilterOperator[]> = {
  null: NULL_TESTS,
  flag: ['equals', ...NULL_TESTS],
  choice: CHOICE_TESTS,
  text: [...CHOICE_TESTS, 'contains', 'notContains', 'startsWith', 'endsWith'],
  order: [...CHOICE_TESTS, 'lessThan', 'atMost', 'greaterThan', 'atLeast', 'between'],
};

/** Those of a server's operators that make sense for a type of value. */
export function suitedTo(type: ValueType, operators: Operators): Operators {
  const suited = only(operators, type.kind === 'list' ? LIST_TESTS : TESTS[traitsOf(type.kind).filters]);
  if (type.kind !== 'timestamp') return suited;
  return Object.fromEntries(
    Object.entries(suited).map(([name, spelling]) => {
      const takesDays = spelling.scalar !== type.scalar && plainKindOf(spelling.scalar) === 'date';
      return [name, takesDays ? { ...spelling, takesDays } : spelling];
    }),
  );
}

export function only(operators: Operators, wanted: FilterOperator[]): Operators {
  const kept: Operators = {};
  for (const name of wanted) if (operators[name]) kept[name] = operators[name];
  return kept;
}
