import { v4 } from 'uuid';

/** The same seed always gives the same numbers. */
export class SeededRandom {
  #state: number;

  constructor(seed: number) {
    this.#state = seed;
  }

  /** From 0 up to 1, by the Park-Miller generator. */
  fraction(): number {
    this.#state = (this.#state * 48_271) % 2_147_483_647;
    return this.#state / 2_147_483_647;
  }

  between(min: number, max: number): number {
    return min + Math.floor(this.fraction() * (max - min + 1));
  }

  chance(probability: number): boolean {
    return this.fraction() < probability;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.between(0, items.length - 1)] as T;
  }

  /** Favours the first items, as sales favour a few products and customers. */
  pickPopular<T>(items: readonly T[]): T {
    return items[Math.floor(this.fraction() ** 1.6 * items.length)] as T;
  }

  uuid(): string {
    return v4({ random: Uint8Array.from({ length: 16 }, () => this.between(0, 255)) });
  }

  /** Eighteen digits, which is more than a double can hold. */
  longNumber(): string {
    return `${this.between(100_000_000, 899_999_999)}${this.between(100_000_000, 999_999_999)}`;
  }
}
