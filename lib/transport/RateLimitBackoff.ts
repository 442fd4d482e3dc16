import type { Execute } from '@/lib/operations/execute';
import { failureOf } from '@/lib/values/failure';
import { pause } from './pause';

/** After so many refusals in a row, waiting is not what the server wants. */
const MAX_REFUSALS = 8;
const FIRST_DELAY_MS = 1000;
/** A longer wait is for the user to decide on. */
const MAX_DELAY_MS = 15 * 60_000;

export function isRateLimited(error: unknown): boolean {
  return failureOf(error).status === 429;
}

/** Holds back every request of one piece of work for as long as the server asks, once it has answered 429. */
export class RateLimitBackoff {
  readonly #signal: AbortSignal | undefined;
  readonly #onWait: ((until: number) => void) | undefined;
  #until = 0;

  constructor(signal?: AbortSignal, onWait?: (until: number) => void) {
    this.#signal = signal;
    this.#onWait = onWait;
  }

  /** Makes an attempt again after each 429, which says that nothing was carried out. */
  async run<T>(attempt: () => Promise<T>): Promise<T> {
    for (let refusals = 0; ; refusals++) {
      while (Date.now() < this.#until) await pause(this.#until - Date.now(), this.#signal);
      this.#signal?.throwIfAborted();
      try {
        return await attempt();
      } catch (error) {
        const delay = retryAfterMs(error) ?? FIRST_DELAY_MS * 2 ** refusals;
        if (!isRateLimited(error) || refusals === MAX_REFUSALS || delay > MAX_DELAY_MS) throw error;
        this.#until = Math.max(this.#until, Date.now() + delay);
        this.#onWait?.(this.#until);
      }
    }
  }
}

export function withBackoff(execute: Execute, signal?: AbortSignal): Execute {
  const backoff = new RateLimitBackoff(signal);
  return (operation) => backoff.run(() => execute(operation));
}

/** The header is a number of seconds or a date. */
function retryAfterMs(error: unknown): number | undefined {
  const [, value = ''] = failureOf(error).headers?.find(([name]) => name === 'retry-after') ?? [];
  const delay = /^\d+(\.\d+)?$/.test(value) ? Number(value) * 1000 : Date.parse(value) - Date.now();
  return Number.isNaN(delay) ? undefined : Math.max(0, delay);
}
