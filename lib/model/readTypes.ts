import type { JsonObject } from '@/lib/values/json';
import type { InputField } from '@/lib/values/valueType';
import type { Call, PagedList, Path, Place, RowLocation, Slot } from './callTypes';
import type { FieldFilter, FilterArgument, HiddenDrafts } from './filterTypes';

export type * from './filterTypes';

/** A list as the model holds it. */
export interface StoredList extends PagedList {
  call: Call;
  /** What the user must give before it can run. */
  requiredArguments: InputField[];
  filterArguments: FilterArgument[];
  hiddenDrafts?: HiddenDrafts;
  searchAt?: Place;
  sorting?: Sorting;
}

/** A list while it is inferred, with the filters on its rows' own fields spelled out. */
export interface List extends StoredList {
  filters: FieldFilter[];
}

/** A list inside a record. Many relations share one, whatever their fields are called. */
export interface NestedList extends Omit<StoredList, 'call' | 'sorting'> {
  call: Omit<Call, 'path'>;
  /** Most are sorted just as the collection of their rows is. */
  sorting?: Sorting | 'as its collection';
}

/** The way from a record to one of its lists, and that list's index in the model's `nestedLists`. */
export type NestedListUse = [path: Path, list: number];

export interface Sorting {
  /** Each order is given as the variables that ask for it. An API may have only one of the two. */
  terms: { field: string; ascending?: JsonObject; descending?: JsonObject }[];
  /** What to send when no order is wanted, where the list requires one. */
  fallback?: JsonObject;
  /** Terms can be joined, to break ties. */
  multiple: boolean;
}

export interface Count {
  call: Call;
  totalAt: Path;
}

/** Where the API adds up a list's rows. */
export interface Sums {
  /** Absent where the list's own answer has them. */
  call?: Call;
  /** How many rows they cover. */
  countAt: Path;
  /** By the name of each field whose sum is exact. */
  fields: Record<string, Path>;
}

export interface Getter {
  call: Call;
  /** Mostly the key. A getter that takes other fields is used only when their values are at hand. */
  key: Slot[];
  row: RowLocation;
}
