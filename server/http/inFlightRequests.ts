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

  async drain(): Promise<void> {
    this.#draining = true;
    await Promise.allSettled(this.#pending);
  }
}
