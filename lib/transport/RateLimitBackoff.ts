import type { Execute } from '@/lib/operations/execute';
import { failureOf } from '@/lib/values/failure';
import { pause } from './pause';
import { isRateLimited, waitAskedBy } from './rateLimit';

/** After so many refusals in a row, waiting is not what the server wants. */
const MAX_REFUSALS = 8;
const FIRST_DELAY_MS = 1000;
/** A longer wait is for the user to decide on. */
const MAX_DELAY_MS = 15 * 60_000;
/** The time between requests doubles with each refusal, and shrinks by a tenth with each success. */
const GAP_MS = { least: 20, most: 2000, decay: 0.9 };

/** Paces one piece of work: it waits as long as the host asks, then goes on more slowly, and speeds up again. */
export class RateLimitBackoff {
  readonly #signal: AbortSignal | undefined;
  readonly #onWait: ((until: number) => void) | undefined;
  #blockedUntil = 0;
  #nextAt = 0;
  #gap = 0;
  #refusals = 0;

  constructor(signal?: AbortSignal, onWait?: (until: number) => void) {
    this.#signal = signal;
    this.#onWait = onWait;
  }

  /** Resolves when the next request may go. */
  async turn(): Promise<void> {
    const remaining = (): number => Math.max(this.#blockedUntil, this.#nextAt) - Date.now();
    while (remaining() > 0) await pause(remaining(), this.#signal);
    this.#signal?.throwIfAborted();
    this.#nextAt = Date.now() + this.#gap;
  }

  noteSuccess(): void {
    this.#refusals = 0;
    this.#gap = this.#gap < GAP_MS.least ? 0 : Math.floor(this.#gap * GAP_MS.decay);
  }

  /** Holds back what follows. Throws the error on, unless it is a refusal for the rate that waiting may mend. */
  noteRefusal(error: unknown): void {
    const delay = waitAskedBy(failureOf(error)) ?? FIRST_DELAY_MS * 2 ** this.#refusals;
    if (!isRateLimited(error) || delay > MAX_DELAY_MS) throw error;
    // Requests that were on their way together are refused together, and count as one.
    if (Date.now() >= this.#blockedUntil) {
      if (this.#refusals++ >= MAX_REFUSALS) throw error;
      this.#gap = Math.min(GAP_MS.most, Math.max(GAP_MS.least, this.#gap * 2));
    }
    this.#blockedUntil = Math.max(this.#blockedUntil, Date.now() + delay);
    this.#onWait?.(this.#blockedUntil);
  }
}

/** Sends a query again after each refusal for its rate. */
export function withBackoff(
  execute: Execute,
  signal?: AbortSignal,
  onWait?: (until: number) => void,
): Execute {
  const backoff = new RateLimitBackoff(signal, onWait);
  return async (operation) => {
    for (;;) {
      await backoff.turn();
      try {
        const result = await execute(operation);
        backoff.noteSuccess();
        return result;
      } catch (error) {
        backoff.noteRefusal(error);
      }
    }
  };
}
