import { type FilterOperator, isQuantifier, type Quantifier } from '@/lib/model/operators';
import type { FilterSubject } from '@/lib/operations/filters/subjects';
import { humanise } from '@/lib/values/humanise';

export const OPERATOR_LABELS: Record<FilterOperator, { name: string; sign?: string }> = {
  equals: { name: 'is' },
  notEquals: { name: 'is not' },
  contains: { name: 'contains' },
  notContains: { name: 'does not contain' },
  startsWith: { name: 'starts with' },
  endsWith: { name: 'ends with' },
  lessThan: { name: 'is less than', sign: '<' },
  atMost: { name: 'is at most', sign: '≤' },
  greaterThan: { name: 'is greater than', sign: '>' },
  atLeast: { name: 'is at least', sign: '≥' },
  between: { name: 'is between' },
  within: { name: 'is within' },
  has: { name: 'has' },
  hasSome: { name: 'has any of' },
  hasEvery: { name: 'has all of' },
  isEmpty: { name: 'is empty' },
  isNotEmpty: { name: 'is not empty' },
  in: { name: 'is one of' },
  notIn: { name: 'is none of' },
  isNull: { name: 'is null' },
  isNotNull: { name: 'is not null' },
};

/** With a condition on the related records, and without one. */
const QUANTIFIER_LABELS: Record<Quantifier, { where: string; bare: string }> = {
  some: { where: 'has one where', bare: 'has any' },
  none: { where: 'has none where', bare: 'has none' },
  every: { where: 'has only ones where', bare: '' },
};

export function operatorLabelOf(
  { operator, where }: { operator: FilterOperator | Quantifier; where?: object },
  subject: FilterSubject | undefined,
): string {
  if (!isQuantifier(operator)) return OPERATOR_LABELS[operator].name;
  if (!where) return QUANTIFIER_LABELS[operator].bare;
  const isToOne = subject?.type !== undefined && !subject.isFilterOnly;
  return isToOne ? 'is one where' : QUANTIFIER_LABELS[operator].where;
}

export function periodLabel(period: string): string {
  return humanise(period.replace(/\d+/, '_$&_'));
}
