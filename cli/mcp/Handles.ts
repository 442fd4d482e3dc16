import { randomBytes } from 'node:crypto';
import { invalidInput } from '@/lib/values/failure';

const MAX_HANDLES = 50;

/** Values that a client refers to by a short id. The oldest give way. */
export class Handles<T> {
  readonly #noun: string;
  readonly #values = new Map<string, T>();

  constructor(noun: string) {
    this.#noun = noun;
  }

  add(value: T): string {
    const [oldest] = this.#values.keys();
    if (oldest && this.#values.size === MAX_HANDLES) this.#values.delete(oldest);
    const id = `${this.#noun}_${randomBytes(6).toString('hex')}`;
    this.#values.set(id, value);
    return id;
  }

  get(id: string): T {
    const value = this.#values.get(id);
    if (value === undefined)
      throw invalidInput(`The ${this.#noun} ${id} is not known, or has been used. Ask for a new one.`);
    return value;
  }

  /** Gives a value once. */
  take(id: string): T {
    const value = this.get(id);
    this.#values.delete(id);
    return value;
  }
}
