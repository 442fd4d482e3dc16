import type { JsonObject } from '@/lib/values/json';
import type { Path, Place } from '@/lib/values/paths';
import type { Paging } from './paging';

export type { Paging, Path, Place };

/**
 * A selection set. Entries with the same head are merged when it is printed. Under a list that comes in pages
 * stands what is selected of each item.
 */
export type Selection = (string | [head: string, Selection, paged?: PagedList])[];

/** Where a field's answer holds its items, and how to ask for the rest of them. */
export interface PagedList {
  /** From the field's answer to the array. */
  itemsAt: Path;
  /** From an item of the array to the row. */
  rowAt: Path;
  totalAt?: Path;
  paging: Paging;
}

/** A field with arguments, and the way to it. */
export interface Call {
  path: Path;
  /** Each argument's type, as GraphQL spells it. */
  arguments: Record<string, string>;
  /** Values that are always sent, such as a row cap, or an empty object that the schema requires. */
  constants: JsonObject;
  /** Where it takes each part of a record's variant. A slot's `field` is the part's name. */
  variant?: Slot[];
  /** Those of its arguments that belong to a field of its answer, as in `posts(filter) { results(limit) }`. */
  inner?: InnerArguments;
}

export interface InnerArguments {
  field: string;
  names: string[];
}

/** Where the value of one of a row's fields goes, and the scalar that carries it there. */
export interface Slot {
  field: string;
  at: Place;
  scalar: string;
}

/** Where a record is in a field's answer. */
export interface RowLocation {
  /** Through a list, it leads to the first item. */
  at: Path;
  /** For a filtered list, how many steps of `at` lead to the array. */
  itemsDepth?: number;
  /** The fields that it has, where its type is not the row's own. */
  only?: string[];
}
