import { keyText, plainTextOf, type Row } from '@/lib/operations/rows';
import { sum } from '@/lib/values/arithmetic';
import { invalidInput } from '@/lib/values/failure';
import { type Json, own } from '@/lib/values/json';
import { isReference } from '@/lib/values/reference';
import type { Group, Question } from './figures';
import { monthOf } from './months';

/** Counts and adds up rows as they come, and keeps none of them. */
export class Tally {
  readonly #question: Question;
  readonly #groups = new Map<string | null, Group>();

  constructor(question: Question) {
    this.#question = question;
  }

  /** In the order in which they were first met. */
  get groups(): Group[] {
    return [...this.#groups.values()];
  }

  add(rows: Row[]): this {
    const { sumOf } = this.#question;
    for (const row of rows) {
      const group = this.#groupOf(row);
      const term = sumOf === undefined ? null : (own(row, sumOf) ?? null);
      group.count++;
      if (term === null) continue;
      group.filled++;
      group.sum = sum([group.sum, term]);
      if (group.sum === null) throw invalidInput(`${sumOf} holds something that cannot be added up.`);
    }
    return this;
  }

  #groupOf(row: Row): Group {
    const { by } = this.#question;
    const held = by ? (own(row, by.field) ?? null) : null;
    const value: Json = by?.byMonth ? monthOf(held) : held;
    // Two records can have the same label.
    const id = isReference(value) ? keyText(value.key) : plainTextOf(value);
    const group = this.#groups.get(id) ?? { value, count: 0, filled: 0, sum: null };
    this.#groups.set(id, group);
    return group;
  }
}
