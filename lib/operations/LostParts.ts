import type { Field } from '@/lib/model/types';
import { errorText } from '@/lib/values/errorText';
import type { ResultError } from '@/lib/values/failure';
import type { GraphQLResult } from './execute';
import { lossOf, type Part, partsOf, withOnlyParts } from './fieldParts';
import { blamedFields, type RowsLocation, removeFailedValue, stepsInRow } from './rowErrors';

/** A search for the part that breaks an answer gives up after so many requests. */
const MAX_PROBES = 20;

/** What one read has had to do without inside its fields, so that a value which fails costs no more than itself. */
export class LostParts {
  readonly #location: RowsLocation;
  /** Each as `field id`. They must not be asked for again. */
  readonly #dropped = new Set<string>();
  readonly #reasons = new Map<string, string>();

  constructor(location: RowsLocation) {
    this.#location = location;
  }

  /** Grows whenever an answer has to be asked for again, with less. */
  get droppedCount(): number {
    return this.#dropped.size;
  }

  /** Why a field's value is not whole. */
  reasonFor({ name }: Field): string | undefined {
    return this.#reasons.get(name);
  }

  /** The field as it can still be asked for. */
  narrowed(field: Field): Field {
    const parts = this.#dropped.size > 0 ? partsOf(field) : [];
    const kept = parts.filter(({ id }) => !this.#dropped.has(`${field.name} ${id}`));
    return kept.length < parts.length ? withOnlyParts(field, kept) : field;
  }

  /** Takes failed parts out of an answer, or drops those that took more with them. Gives the errors that are left. */
  absorb(fields: Field[], { data, errors = [] }: GraphQLResult): ResultError[] {
    return errors.filter((error) => {
      const steps = stepsInRow(this.#location, error);
      const losses = fields.flatMap((field) => {
        const parts = steps ? lossOf(field, steps) : [];
        return parts !== 'all' && parts.length > 0 ? { field, parts } : [];
      });
      if (losses.length === 0) return true;
      const isContained = removeFailedValue(data, error);
      for (const { field, parts } of losses) this.#lose(field, parts, error, isContained);
      return !isContained || blamedFields(this.#location, fields, error).length > 0;
    });
  }

  /**
   * Finds by halves the parts of a field that break an answer, where its error does not say. `works` tries a field.
   * Gives what is left of it, if anything is.
   */
  async salvage(
    field: Field,
    error: ResultError,
    works: (field: Field) => Promise<boolean>,
  ): Promise<Field | undefined> {
    const all = partsOf(field);
    if (all.length < (field.reference ? 1 : 2) || !(await works(withOnlyParts(field, [])))) return undefined;
    const kept: Part[] = [];
    let probes = 0;

    /** `parts` are known to fail together. */
    async function search(parts: Part[]): Promise<void> {
      if (parts.length < 2) return;
      const half = Math.ceil(parts.length / 2);
      const [first, second] = [parts.slice(0, half), parts.slice(half)];
      if (await keep(first)) return search(second);
      await search(first);
      if (!(await keep(second))) await search(second);
    }

    async function keep(parts: Part[]): Promise<boolean> {
      const isSound = probes++ < MAX_PROBES && (await works(withOnlyParts(field, [...kept, ...parts])));
      if (isSound) kept.push(...parts);
      return isSound;
    }

    if (!field.reference) await search(all);
    if (!field.reference && kept.length === 0) return undefined;
    this.#lose(
      field,
      all.filter((part) => !kept.includes(part)),
      error,
      false,
    );
    return withOnlyParts(field, kept);
  }

  #lose({ name, path, reference }: Field, parts: Part[], error: ResultError, isContained: boolean): void {
    if (!isContained) for (const { id } of parts) this.#dropped.add(`${name} ${id}`);
    // A reference is its key, and whole without a second line.
    if (reference || this.#reasons.has(name)) return;
    const names = new Set(parts.map(({ steps }) => steps.slice(path.length).join('.')));
    this.#reasons.set(name, `${[...names].join(', ')}: ${errorText(error)}`);
  }
}
