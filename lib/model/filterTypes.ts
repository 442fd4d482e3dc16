import type { Json } from '@/lib/values/json';
import type { ValueType } from '@/lib/values/valueType';
import type { Place } from './callTypes';
import type { FilterOperator, Quantifier } from './operators';

/** Every filter of an API, each described once. A filter through relations is put together when it is used. */
export interface FilterTable {
  inputs: Record<string, FilterInput>;
  /** Shared by all the fields that are filtered alike, so `{name}` or `{Name}` stands for the field's name. */
  spellings: Spellings[];
}

/** An input object that chooses a collection's rows, or those of a list's arguments that do. */
export interface FilterInput extends FilterLogic {
  collection: string;
  /** For each field, the index of its operators' spellings. */
  fields: Record<string, number>;
  /** The types of the fields that rows do not have. */
  filterOnly?: Record<string, ValueType>;
  /** For each relation, the index of its spellings, and the input that chooses among its records. */
  relations?: Record<string, [spellings: number, input?: string]>;
}

export interface FilterLogic {
  /** The inputs that take a list of further filters. */
  allOf?: string;
  anyOf?: string;
  /** Those further filters have no such inputs of their own. */
  isShallow?: boolean;
}

/** Where a list takes a `FilterInput`. */
export interface FilterArgument {
  at: Place;
  input: string;
}

export type Operators = Partial<Record<FilterOperator, OperatorSpelling>>;

/** A relation has a place for a filter under each quantifier, and the operators `isEmpty` and `isNotEmpty`. */
export type Spellings = Partial<Record<FilterOperator | Quantifier, OperatorSpelling>>;

export interface FieldFilter {
  field: string;
  at: Place;
  operators: Operators;
}

/** How a server spells one operator. */
export interface OperatorSpelling {
  /** From the filter's own place. */
  at: Place;
  /** Empty where the operand is a filter. */
  scalar: string;
  /** The whole operand, for an operator that takes none from the user. */
  constant?: Json;
  /** A further input among the field's operators, which makes it ignore case. */
  caseless?: { name: string; value: string };
  /** The operand goes into a list of one, or into a LIKE pattern in place of the `_`. */
  wrap?: 'list' | '%_%' | '_%' | '%_';
  /** The names of the two inputs that take a pair. */
  bounds?: [lower: string, upper: string];
  /** It takes a date, though the field holds a timestamp. */
  takesDays?: boolean;
}

/** A list that leaves out drafts unless it is asked for them. */
export interface HiddenDrafts {
  at: Place;
  /** What asks for drafts and all else. Without it, the list gives one status at a time. */
  all?: Json;
  /** A filter on one of these chooses the statuses itself. */
  fields: string[];
}
