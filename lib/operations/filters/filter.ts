import { type FilterOperator, isQuantifier, type Quantifier } from '@/lib/model/operators';
import type { Json } from '@/lib/values/json';

/** A test of one field. */
export interface Condition {
  field: string;
  operator: FilterOperator;
  /** In the form that `operandOf` gives the operator. For a relation, `Reference`s. */
  value?: Json;
  /** The time zone of its days, and of times that name none. UTC for days, if absent. */
  zone?: string;
  /** A moment as the server writes this field, where that is not what its type suggests. */
  like?: string;
}

/** A test of a relation's records. Without `where`, any record matches. */
export interface RelatedFilter {
  field: string;
  operator: Quantifier;
  where?: FieldTest;
}

export type FieldTest = Condition | RelatedFilter;

export interface AnyOf {
  anyOf: FieldTest[];
}

export type Filter = FieldTest | AnyOf;

export function isRelated(test: FieldTest): test is RelatedFilter {
  return isQuantifier(test.operator);
}

/** A group's tests, or a test alone. */
export function testsOf(filter: Filter): FieldTest[] {
  return 'anyOf' in filter ? filter.anyOf : [filter];
}

/** The names of the fields and relations that some filters test. */
export function filteredFields(filters: Filter[]): string[] {
  return filters.flatMap(testsOf).map(({ field }) => field);
}
