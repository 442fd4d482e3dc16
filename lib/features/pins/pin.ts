import type { Grouping } from '@/lib/features/figures/figures';
import { routes } from '@/lib/features/navigation/routes';

/** A pin's source is read no more often than this, however many tabs are opened. */
export const REFRESH_INTERVAL_MS = 60_000;

/** A reading that takes more requests than this waits that much longer for the next. */
const REQUESTS_PER_INTERVAL = 20;

export type PinSource =
  | { kind: 'view'; collectionId: string; parameters: Record<string, string> }
  | { kind: 'query'; savedId: string; operationName: string | null };

export type QuerySource = Extract<PinSource, { kind: 'query' }>;

/** A `figure` is a number that a query's answer holds outside its rows. */
export type Measure = { kind: 'count' } | { kind: 'sum' | 'figure'; field: string };

export type Shape =
  | { kind: 'number'; measure: Measure }
  | { kind: 'list'; label: string; detail: string | null }
  | { kind: 'bar' | 'line'; measure: Measure; grouping: Grouping }
  | { kind: 'note'; text: string };

export interface Pin {
  id: string;
  hostId: string;
  title: string;
  source: PinSource;
  shape: Shape;
}

/** What a shape can be made from. A `figure` is one of a query's; the others are the rows' fields. */
export interface PinField {
  name: string;
  label: string;
  holds: 'number' | 'day' | 'figure' | 'other';
}

export interface Point {
  label: string;
  digits: string;
}

export type PinValue = (
  | { kind: 'number'; digits: string }
  | { kind: 'list'; items: { label: string; detail: string }[] }
  | { kind: 'series'; points: Point[] }
) & {
  /** What it leaves out, or null if it covers every row. */
  caveat: string | null;
  /** Its figures lack some of the view's rows. */
  isPartial?: boolean;
  /** How many it took to read. */
  requests?: number;
};

export interface PinReading {
  /** The last value that could be read. `change` is from the one before it. */
  last: { value: PinValue; at: number; change: string | null } | null;
  triedAt: number;
  /** Why the last try failed. */
  problem: string | null;
  endpoint: string;
}

export function isDue({ shape }: Pin, reading: PinReading | undefined, now: number): boolean {
  const intervals = Math.ceil((reading?.last?.value.requests ?? 1) / REQUESTS_PER_INTERVAL);
  // The clock can be set back.
  const waited = reading ? Math.abs(now - reading.triedAt) : Infinity;
  return shape.kind !== 'note' && waited >= intervals * REFRESH_INTERVAL_MS;
}

export function routeOf({ hostId, source }: Pin): string {
  return source.kind === 'view'
    ? routes.data(hostId, source.collectionId, source.parameters)
    : routes.query(hostId, source.savedId);
}
