import { MAX_KEYS_AT_ONCE } from '@/lib/operations/batch/batchedReader';

const GROWTH = 4;
/** A proxy may give up on a slower request, and then no row's outcome would be known. */
const SLOW_MS = 5000;

/**
 * How many rows a job writes at once. It grows while batches are quick and clean, and halves when one fails, which
 * finds a host's limit and a bad row alike. Each failure doubles the clean batches that it takes to grow again.
 */
export class BatchSize {
  current = 1;
  #patience = 0;
  #clean = 0;

  noteSuccess(rows: number, ms: number, limit: number): void {
    if (ms > SLOW_MS) this.current = Math.ceil(rows / 2);
    else if (rows >= this.current && ++this.#clean > this.#patience) {
      const growth = this.#patience > 0 ? 2 : GROWTH;
      this.current *= Math.min(growth, Math.ceil(SLOW_MS / (2 * ms + 1)));
      this.#clean = 0;
    }
    this.current = Math.min(this.current, limit, MAX_KEYS_AT_ONCE);
  }

  noteFailure(rows: number): void {
    this.current = Math.min(this.current, Math.ceil(rows / 2));
    this.#patience = this.#patience * 2 || 1;
    this.#clean = 0;
  }

  /** One row's own fault has come to light, which explains the failures before it. */
  noteBadRow(): void {
    this.#patience = 0;
  }
}
