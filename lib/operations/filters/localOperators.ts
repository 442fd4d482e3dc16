import { FILTER_OPERATORS } from '@/lib/model/operators';
import type { Field, FilterOperator } from '@/lib/model/types';
import { isInFamily } from '@/lib/values/kinds';
import { isMomentKind } from '@/lib/values/moment';
import { isNumberKind } from '@/lib/values/numbers';
import { hasDays } from './meaning';

const LIST_OPERATORS: FilterOperator[] = ['hasSome', 'hasEvery', 'isEmpty', 'isNotEmpty'];

/** The operators that make sense for a field when the work is done on loaded rows. */
export function localOperators({ type }: Field): FilterOperator[] {
  const isText = isInFamily(type.kind, 'prose');
  const isCompound = type.kind === 'json' || type.kind === 'list';
  return FILTER_OPERATORS.filter((operator) => {
    if (operator === 'isNull' || operator === 'isNotNull') return type.nullable;
    if (operator === 'within') return hasDays(type);
    // “Has any of” says the same.
    if (operator === 'has') return false;
    if (LIST_OPERATORS.includes(operator)) return type.kind === 'list';
    if (operator === 'contains' || operator === 'notContains') return isText || isCompound;
    if (operator === 'startsWith' || operator === 'endsWith') return isText;
    if (operator === 'equals' || operator === 'notEquals') return !isCompound;
    if (operator === 'in' || operator === 'notIn') return !isCompound && type.kind !== 'boolean';
    return isNumberKind(type.kind) || isMomentKind(type.kind);
  });
}
