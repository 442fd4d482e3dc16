import type { Row } from '@/lib/operations/rows';

const ROWS_SAMPLED = 100;

/** A value that is not null for each field that has one, to show how this server spells that field. */
export function samplesOf(rows: Row[]): Row {
  const entries = rows.slice(0, ROWS_SAMPLED).flatMap((row) => Object.entries(row));
  return Object.fromEntries(entries.filter(([, value]) => value !== null));
}
