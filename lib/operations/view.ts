import type { Json } from '@/lib/values/json';
import type { Address, Variant } from './address';
import type { Filter } from './filters/filter';

export type { Filter };

export const DEFAULT_PAGE_SIZE = 50;

export interface Sort {
  field: string;
  direction: 'ascending' | 'descending';
}

/** Which rows are wanted, and in what order. */
export interface Criteria {
  filters: Filter[];
  search: string;
  sort: Sort[];
}

/** One record's to-many relation. */
export interface Parent extends Address {
  relation: string;
}

export interface View extends Partial<Criteria> {
  /** The default columns if absent. The key, and what local criteria need, is always read. */
  columns?: string[];
  /** Values for the list's own arguments: those that it requires, and its variants. */
  arguments?: Variant;
  /** With no sort, the rows come in the server's own order, and not in that of their keys. */
  keepsOrder?: boolean;
  pageSize?: number;
  /** Only the rows related to this record. */
  parent?: Parent;
}

/** A field that the server would not give. Rows lack it wherever it failed. */
export interface FailedField {
  field: string;
  message: string;
  /** It was read, but not whole. A page's rows hold what there is, and a record has that only as `part`. */
  isPartial?: boolean;
  part?: Json;
}
