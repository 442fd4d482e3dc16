import type { FilterOperator } from '@/lib/model/operators';
import type { Json } from '@/lib/values/json';

/** A comparison of one field, with nothing left to work out. */
export interface Comparison {
  operator: FilterOperator;
  value?: Json;
}

/** What a condition means. Any of the `equivalents` will do, and the first is the most exact. */
export type Clause = Comparison | { allOf: Clause[] } | { anyOf: Clause[] } | { equivalents: Clause[] };

/** A comparison, and the ways to say it to a server that lacks its operator. */
export function clauseOf(operator: FilterOperator, value: Json | undefined): Clause {
  const own: Comparison = { operator, value };
  if (operator === 'atLeast' || operator === 'atMost') {
    const beyond: Comparison = { operator: operator === 'atLeast' ? 'greaterThan' : 'lessThan', value };
    return { equivalents: [own, { anyOf: [beyond, { operator: 'equals', value }] }] };
  }
  if (operator !== 'between') return own;
  const [lower, upper] = [value].flat();
  return { equivalents: [own, { allOf: [clauseOf('atLeast', lower), clauseOf('atMost', upper)] }] };
}
