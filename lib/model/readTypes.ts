import type { Json, JsonObject } from '@/lib/values/json';
import type { InputField } from '@/lib/values/valueType';
import type { Call, PagedList, Path, Place, RowLocation, Slot } from './callTypes';
import type { FilterOperator } from './operators';

export interface List extends PagedList {
  call: Call;
  /** What the user must give before it can run. */
  requiredArguments: InputField[];
  filters: FieldFilter[];
  /** A list of further conditions that must all hold, inside the filter argument. */
  allOfAt?: Place;
  searchAt?: Place;
  sorting?: Sorting;
}

export interface FieldFilter {
  field: string;
  at: Place;
  operators: Partial<Record<FilterOperator, OperatorSpelling>>;
}

/** How a server spells one operator. */
export interface OperatorSpelling {
  /** From the filter's own place. */
  at: Place;
  scalar: string;
  /** The whole operand, for an operator that takes none from the user. */
  constant?: Json;
  /** A further input beside it, which makes it ignore case. */
  caseless?: { name: string; value: string };
  /** The operand goes into a list of one, or into a LIKE pattern in place of the `_`. */
  wrap?: 'list' | '%_%' | '_%' | '%_';
}

export interface Sorting {
  /** Each order is given as the variables that ask for it. */
  terms: { field: string; ascending: JsonObject; descending: JsonObject }[];
  /** What to send when no order is wanted, where the list requires one. */
  fallback?: JsonObject;
  /** Terms can be joined, to break ties. */
  multiple: boolean;
}

export interface Count {
  call: Call;
  totalAt: Path;
}

export interface Getter {
  call: Call;
  /** Mostly the key. A getter that takes other fields is used only when their values are at hand. */
  key: Slot[];
  row: RowLocation;
}
