export interface StoredResponse {
  status: number;
  headers: [name: string, value: string][];
  body: ArrayBuffer;
}

export interface Retention {
  ms: number;
  keys: number;
  /** Of all the responses' bodies together. */
  bytes: number;
}

export interface IdempotencyEntry {
  /** Tells the request that used the key from any other. */
  fingerprint: string;
  /** Gone if it had to make room. The key then still keeps its write from running again. */
  response?: Promise<StoredResponse>;
}

const RETENTION: Retention = { ms: 60 * 60 * 1000, keys: 50_000, bytes: 32_000_000 };

/** The responses to recent writes, by key. The oldest go first, and one that is still to come never does. */
export class IdempotencyStore {
  readonly #retention: Retention;
  readonly #running = new Map<string, IdempotencyEntry>();
  readonly #ended = new Map<string, IdempotencyEntry & { until: number }>();
  /** The size of each response that is still held, oldest first. */
  readonly #sizes = new Map<string, number>();
  #bytes = 0;

  constructor(retention = RETENTION) {
    this.#retention = retention;
  }

  get(key: string): IdempotencyEntry | undefined {
    this.#trim();
    return this.#running.get(key) ?? this.#ended.get(key);
  }

  async save(key: string, fingerprint: string, response: Promise<StoredResponse>): Promise<StoredResponse> {
    this.#running.set(key, { fingerprint, response });
    const size = await response.then(
      ({ body }) => body.byteLength,
      () => Infinity,
    );
    const fits = size <= this.#retention.bytes;
    this.#running.delete(key);
    this.#ended.set(key, {
      fingerprint,
      response: fits ? response : undefined,
      until: performance.now() + this.#retention.ms,
    });
    if (fits) {
      this.#sizes.set(key, size);
      this.#bytes += size;
    }
    this.#trim();
    return response;
  }

  #trim(): void {
    for (const [key, { until }] of this.#ended) {
      if (this.#ended.size <= this.#retention.keys && until > performance.now()) break;
      this.#evictResponse(key);
      this.#ended.delete(key);
    }
    for (const key of this.#sizes.keys()) {
      if (this.#bytes <= this.#retention.bytes) break;
      this.#evictResponse(key);
    }
  }

  #evictResponse(key: string): void {
    const entry = this.#ended.get(key);
    if (entry) entry.response = undefined;
    this.#bytes -= this.#sizes.get(key) ?? 0;
    this.#sizes.delete(key);
  }
}
