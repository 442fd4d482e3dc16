import type { Json } from '@/lib/values/json';

export interface Grouping {
  field: string;
  byMonth: boolean;
}

/** What to work out over a view's rows. They are always counted. */
export interface Question {
  /** The number field to add up. */
  sumOf?: string;
  /** Without it, all the rows are one group. */
  by?: Grouping;
}

export interface Group {
  /** What its rows share. A month is counted from January of the year 0. */
  value: Json;
  count: number;
  /** How many of its rows have a value to add. */
  filled: number;
  /** Null where none has. */
  sum: string | null;
}

export interface Figures {
  /** None is empty. */
  groups: Group[];
  /** Says why they may not cover every row. Null where they surely do. */
  partial: string | null;
  /** The server's aggregates, or the rows themselves. */
  from: 'aggregates' | 'rows';
}
