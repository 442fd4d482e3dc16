import type { Address } from '@/lib/operations/address';
import type { Json } from '@/lib/values/json';

/** An edit of one cell that has not been written. */
export interface StagedCell {
  /** What the cell held when it was first edited. The write goes ahead only while it still does. */
  before: Json;
  /** With a problem, it may be the text that could not be read. */
  value: Json;
  /** Why it cannot be saved. */
  problem?: string;
  /** The job that is to write it. */
  jobId?: string;
  /** Why the last job did not write it. */
  failure?: string;
}

export interface StagedRow {
  address: Address;
  label: string | null;
  /** By field. There is at least one. */
  cells: Record<string, StagedCell>;
}

/** By `addressText`. Null removes a row. */
export type RowChange = [id: string, row: StagedRow | null];
