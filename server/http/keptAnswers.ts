export interface KeptAnswer {
  status: number;
  headers: [name: string, value: string][];
  body: ArrayBuffer;
}

export interface Retention {
  ms: number;
  keys: number;
  /** Of all the answers' bodies together. */
  bytes: number;
}

export interface Entry {
  /** Tells the request that used the key from any other. */
  fingerprint: string;
  /** Gone if it had to make room. The key then still keeps its write from running again. */
  answer?: Promise<KeptAnswer>;
}

const RETENTION: Retention = { ms: 60 * 60 * 1000, keys: 50_000, bytes: 32_000_000 };

/** The answers to recent writes, by key. The oldest go first, and one that is still to come never does. */
export class KeptAnswers {
  readonly #retention: Retention;
  readonly #running = new Map<string, Entry>();
  readonly #ended = new Map<string, Entry & { until: number }>();
  /** The size of each answer that is still held, oldest first. */
  readonly #sizes = new Map<string, number>();
  #bytes = 0;

  constructor(retention = RETENTION) {
    this.#retention = retention;
  }

  find(key: string): Entry | undefined {
    this.#trim();
    return this.#running.get(key) ?? this.#ended.get(key);
  }

  async keep(key: string, fingerprint: string, answer: Promise<KeptAnswer>): Promise<KeptAnswer> {
    this.#running.set(key, { fingerprint, answer });
    const size = await answer.then(
      ({ body }) => body.byteLength,
      () => Infinity,
    );
    const fits = size <= this.#retention.bytes;
    this.#running.delete(key);
    this.#ended.set(key, {
      fingerprint,
      answer: fits ? answer : undefined,
      until: performance.now() + this.#retention.ms,
    });
    if (fits) {
      this.#sizes.set(key, size);
      this.#bytes += size;
    }
    this.#trim();
    return answer;
  }

  #trim(): void {
    for (const [key, { until }] of this.#ended) {
      if (this.#ended.size <= this.#retention.keys && until > performance.now()) break;
      this.#dropAnswer(key);
      this.#ended.delete(key);
    }
    for (const key of this.#sizes.keys()) {
      if (this.#bytes <= this.#retention.bytes) break;
      this.#dropAnswer(key);
    }
  }

  #dropAnswer(key: string): void {
    const entry = this.#ended.get(key);
    if (entry) entry.answer = undefined;
    this.#bytes -= this.#sizes.get(key) ?? 0;
    this.#sizes.delete(key);
  }
}
