import {
  digitsOf,
  isNumber,
  isNumberToken,
  isObject,
  type Json,
  type JsonObject,
  memberOf,
  numberFrom,
  own,
  setMember,
  type Value,
  type Variables,
} from '@/lib/values/json';
import type { Path, Place, Selection, Slot } from './types';

export function isTypeCondition(step: string): boolean {
  return step.startsWith('...');
}

/** The field that a selection's head asks for, and the name under which the answer has it. */
export function parseHead(head: string): { name: string; alias: string } {
  const [, alias = head, name = alias] = /^(\w+)(?:: (\w+))?/.exec(head) ?? [];
  return { name, alias };
}

/** What a path leads to in an answer: null below a null, and the first item wherever it crosses a list. */
export function readPath(answer: Json | undefined, path: Path): Json | undefined {
  let value = answer;
  for (const step of path) {
    if (isTypeCondition(step)) continue;
    const holder = Array.isArray(value) ? (value[0] ?? null) : value;
    if (holder === null) return null;
    value = isObject(holder) ? own(holder, step) : undefined;
  }
  return value;
}

export function valueAt(root: Value | undefined, place: Place): Value | undefined {
  return place.reduce<Value | undefined>((value, step) => {
    if (typeof step === 'number') return Array.isArray(value) ? value[step] : undefined;
    return memberOf(value, step);
  }, root);
}

/** A copy of `root` with `value` at a place, and whatever leads there. */
export function withValue(root: JsonObject, place: Place, value: Json): JsonObject;
export function withValue(root: Variables, place: Place, value: Value): Variables;
export function withValue(root: Value | undefined, place: Place, value: Value): Value;
export function withValue(root: Value | undefined, [step, ...rest]: Place, value: Value): Value {
  if (step === undefined) return value;
  const inner = withValue(valueAt(root, [step]), rest, value);
  if (typeof step === 'number') return Object.assign(Array.isArray(root) ? [...root] : [], { [step]: inner });
  const copy = isObject(root) ? { ...root } : {};
  setMember(copy, step, inner);
  return copy;
}

/** As `withValue` for many places, copying each object on the way to them only once. */
export function withValues(root: Variables, entries: { at: Place; value: Value }[]): Variables {
  const result = { ...root };
  const copies = new Set<Value>([result]);
  for (const { at, value } of entries) {
    let holder = result;
    let depth = 0;
    for (; typeof at[depth + 1] === 'string'; depth++) {
      const inner = own(holder, at[depth] as string) ?? null;
      const copy = copies.has(inner) ? (inner as Variables) : isObject(inner) ? { ...inner } : {};
      copies.add(copy);
      setMember(holder, at[depth] as string, copy);
      holder = copy;
    }
    const step = at[depth] as string;
    setMember(holder, step, withValue(own(holder, step), at.slice(depth + 1), value));
  }
  return result;
}

/** Objects are merged and lists joined; otherwise the later value wins. */
export function merged(base: JsonObject, extra: JsonObject): JsonObject;
export function merged(base: Variables, extra: Variables): Variables;
export function merged(base: Variables, extra: Variables): Variables {
  const result = { ...base };
  for (const [name, value] of Object.entries(extra)) {
    const earlier = own(base, name);
    if (isObject(earlier) && isObject(value)) result[name] = merged(earlier, value);
    else result[name] = Array.isArray(earlier) && Array.isArray(value) ? [...earlier, ...value] : value;
  }
  return result;
}

/** The same digits in the form that a scalar takes: APIs often give an id as text and take it as a number. */
export function asScalar(value: Value, scalar: string): Value {
  if (scalar === 'String' && isNumber(value)) return digitsOf(value);
  const takesNumber = scalar === 'Int' || scalar === 'Float';
  return takesNumber && typeof value === 'string' && isNumberToken(value) ? numberFrom(value) : value;
}

/** A copy of `root` with each slot filled from `values`, or undefined if one of them is missing or null. */
export function withSlots(root: Variables, slots: Slot[], values: Variables): Variables | undefined;
export function withSlots(root: undefined, slots: Slot[], values: Variables): Value | undefined;
export function withSlots(root: Value | undefined, slots: Slot[], values: Variables): Value | undefined {
  let filled = root;
  for (const { field, at, scalar } of slots) {
    const value = own(values, field) ?? null;
    if (value === null) return undefined;
    filled = withValue(filled, at, asScalar(value, scalar));
  }
  return filled;
}

/** `selection` under each step of a path in turn. */
export function nest(path: Path, selection: Selection = []): Selection {
  return path.reduceRight<Selection>((inner, step) => [inner.length > 0 ? [step, inner] : step], selection);
}
