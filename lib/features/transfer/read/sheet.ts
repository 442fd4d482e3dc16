import type { Json } from '@/lib/values/json';

/** Null is an empty cell. Undefined is one that the row does not have, and says nothing of its field. */
export type SheetCell = Json | undefined;

export interface SheetRow {
  /** As a spreadsheet numbers it; in JSON, the record's place or its line. */
  number: number;
  cells: SheetCell[];
  /** Why its cells cannot be trusted to be under their headers. */
  problem?: string;
}

/** A file's rows, whatever its format, before anything is known of their types. */
export interface Sheet {
  headers: string[];
  rows: SheetRow[];
  /** It is JSON, whose values mean just what they say. Any other file may have been through a spreadsheet. */
  isJson: boolean;
  /** It tells empty text from null. Otherwise an empty cell can stand for either. */
  marksEmptyText: boolean;
  /** What was passed over. */
  notes: string[];
}

/** A name without its case, accents, spacing and punctuation. */
export function simplified(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}
