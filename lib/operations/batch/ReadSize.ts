import { failureOf } from '@/lib/values/failure';

/** An answer of this size is quick to send and to parse, and far below the limit. */
const TARGET_BYTES = 8_000_000;
/** So many rows show how large they are, and fit in an answer even at megabytes each. */
export const PROBE_ROWS = 25;
const SAMPLED_ROWS = 10;

/** How many rows to ask for at once: fewer when they are large, or when the host has turned down more. */
export class ReadSize {
  current: number;
  #ceiling: number;

  constructor(ceiling: number) {
    this.#ceiling = ceiling;
    this.current = Math.min(ceiling, PROBE_ROWS);
  }

  fitTo(rows: unknown[]): void {
    const step = Math.ceil(rows.length / SAMPLED_ROWS);
    const sample = rows.filter((_row, index) => index % step === 0);
    const bytesEach = JSON.stringify(sample).length / (sample.length || 1);
    this.current = Math.min(this.#ceiling, Math.ceil(TARGET_BYTES / bytesEach));
  }

  /** Notes that a request for `count` rows was too much. */
  shrink(count: number): void {
    this.#ceiling = Math.min(this.#ceiling, Math.ceil(count / 2));
    this.current = Math.min(this.current, this.#ceiling);
  }
}

/** Whether a request may have failed for its size, or for that of its answer. */
export function mayBeTooLarge(error: unknown): boolean {
  const { status = 0, isTooLarge = false } = failureOf(error);
  return isTooLarge || [400, 413, 414, 431, 500, 502, 504].includes(status);
}
