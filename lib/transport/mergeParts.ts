import type { GraphQLResult } from '@/lib/operations/execute';
import { Failed } from '@/lib/values/failure';
import { parsedKey } from '../values/exactJson';
import { isObject, type Json, type JsonObject, objectsIn, own } from '../values/json';
import { MAX_DEPTH, TOO_DEEP } from '../values/nesting';
import { errorsFrom } from './readResult';

/**
 * Merges the parts of an answer to `@defer` or `@stream` into one result. It reads all three drafts that
 * servers speak: a path on the part itself, a path on each increment, and ids announced as pending.
 */
export class MergedParts {
  readonly result: GraphQLResult = {};
  count = 0;
  hasNext = true;
  readonly #pending = new Map<Json | undefined, Json[]>();

  add(part: JsonObject): void {
    this.count++;
    this.hasNext = part.hasNext === true;
    for (const { id, path } of objectsIn(part.pending)) this.#pending.set(id, listIn(path));

    if (part.path) this.#place(part);
    else if (isObject(part.data) || part.data === null) this.result.data = part.data;
    const increments = objectsIn(part.incremental);
    for (const increment of increments) this.#place(increment);

    for (const { errors, extensions } of [part, ...increments, ...objectsIn(part.completed)]) {
      const found = errorsFrom(errors);
      if (found.length > 0) this.result.errors = [...(this.result.errors ?? []), ...found];
      if (isObject(extensions)) this.result.extensions = { ...this.result.extensions, ...extensions };
    }
  }

  #place({ id, path, subPath, data, items }: JsonObject): void {
    const steps = path ? listIn(path) : [...(this.#pending.get(id) ?? []), ...listIn(subPath)];
    if (steps.length > MAX_DEPTH) {
      const message = `The parts of the answer are ${TOO_DEEP}.`;
      throw new Failed({ kind: 'parse error', message });
    }
    const last = steps.at(-1);
    const holder = typeof last === 'number' ? this.#at(steps.slice(0, -1)) : undefined;
    const target = this.#at(steps);

    if (Array.isArray(items) && !path && Array.isArray(target)) {
      for (const item of items) target.push(item);
    } else if (isObject(target) && isObject(data)) {
      mergeInto(target, data);
    } else if (
      Array.isArray(holder) &&
      typeof last === 'number' &&
      (items ? last <= holder.length : last === holder.length)
    ) {
      for (const [offset, item] of (items ? listIn(items) : [data ?? null]).entries())
        holder[last + offset] = item;
    } else if (data || items) {
      const message = `A part of the answer belongs at ${steps.join('.')}, where the answer has no place for it.`;
      throw new Failed({ kind: 'parse error', message });
    }
  }

  #at(steps: Json[]): Json | undefined {
    return steps.reduce<Json | undefined>(memberAt, this.result.data);
  }
}

function memberAt(value: Json | undefined, step: Json): Json | undefined {
  if (Array.isArray(value)) return typeof step === 'number' ? value[step] : undefined;
  return isObject(value) ? own(value, parsedKey(String(step))) : undefined;
}

function mergeInto(target: JsonObject, source: JsonObject): void {
  for (const [key, value] of Object.entries(source)) target[key] = merged(target[key], value);
}

function merged(earlier: Json | undefined, later: Json): Json {
  if (Array.isArray(earlier) && Array.isArray(later)) {
    return [...later.map((item, index) => merged(earlier[index], item)), ...earlier.slice(later.length)];
  }
  if (!isObject(earlier) || !isObject(later)) return later;
  mergeInto(earlier, later);
  return earlier;
}

function listIn(json: Json | undefined): Json[] {
  return Array.isArray(json) ? json : [];
}
