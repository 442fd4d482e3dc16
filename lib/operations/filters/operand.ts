import { operandOf } from '@/lib/model/operators';
import { asScalar } from '@/lib/model/places';
import type { OperatorSpelling } from '@/lib/model/types';
import type { Json, Value } from '@/lib/values/json';
import { isReference } from '@/lib/values/reference';
import type { Comparison } from './clause';

/** A bound that takes in whole days of UTC, and so can be given as a date. */
const DAY_BOUNDS: Partial<Record<Comparison['operator'], RegExp>> = {
  atLeast: /T00:00:00Z?$/,
  lessThan: /T00:00:00Z?$/,
  atMost: /T23:59:59\.9+Z?$/,
  greaterThan: /T23:59:59\.9+Z?$/,
};

/** Undefined where there is nothing to compare with: many servers take a null or `[]` for "no filter". */
export function operandFor({ operator, value }: Comparison, spelling: OperatorSpelling): Value | undefined {
  const { constant, wrap, scalar, bounds, takesDays } = spelling;
  const operand = operandOf(operator);
  if (operand === 'none') return constant;
  const items = (operand !== 'one' && Array.isArray(value) ? value : [value ?? null]).map(comparable);
  const [first, second] = items;
  if (first === undefined || items.includes(null)) return undefined;
  if (takesDays) return DAY_BOUNDS[operator]?.test(String(first)) ? String(first).slice(0, 10) : undefined;
  if (bounds) {
    if (second === undefined) return undefined;
    return { [bounds[0]]: asScalar(first, scalar), [bounds[1]]: asScalar(second, scalar) };
  }
  if (operand === 'many' || wrap === 'list') return items.map((item) => asScalar(item, scalar));
  if (!wrap) return asScalar(first, scalar);
  return wrap.replace('_', () => String(asScalar(first, 'String')).replace(/[\\%_]/g, '\\$&'));
}

function comparable(value: Json): Json {
  return isReference(value) ? (Object.values(value.key)[0] ?? null) : value;
}
