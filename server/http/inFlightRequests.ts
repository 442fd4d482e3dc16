import { setTimeout as sleep } from 'node:timers/promises';

/** The requests in flight, so that a server can finish them before it stops. */
export class InFlightRequests {
  readonly #pending = new Set<Promise<unknown>>();
  #draining = false;

  get isDraining(): boolean {
    return this.#draining;
  }

  async track<T>(work: Promise<T>): Promise<T> {
    this.#pending.add(work);
    try {
      return await work;
    } finally {
      this.#pending.delete(work);
    }
  }

  /** Refuses new requests, and waits for the others for at most `ms`. */
  async drain(ms: number): Promise<void> {
    this.#draining = true;
    await Promise.race([Promise.allSettled(this.#pending), sleep(ms, undefined, { ref: false })]);
  }
}
