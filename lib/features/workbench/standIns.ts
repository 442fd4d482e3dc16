import { isObject, type Json, mapMembers, type Value } from '@/lib/values/json';
import { holdsStandIn, standIn, standInProblem } from '@/lib/values/standIn';
import { isUnparsed, unparsed } from '@/lib/values/unparsed';

/**
 * What variables can hold and their text cannot, such as a file, by the string that stands in for it there.
 * It lives only in a page's memory. A stand-in that has lost its value is never sent, nor is null in its place.
 */
export type HeldValues = Record<string, Value>;

/** Splits values into JSON and what that cannot hold. */
export function withStandIns(values: Value): { json: Json; held: HeldValues } {
  const held: HeldValues = {};

  function hold(kind: 'file' | 'unfinished', name: string, value: Value): string {
    let text = standIn(kind, name);
    for (let count = 2; text in held; count++) text = standIn(kind, `(${count}) ${name}`);
    held[text] = value;
    return text;
  }

  function split(value: Value): Json {
    if (value instanceof Blob) return hold('file', value instanceof File ? value.name : 'unnamed', value);
    if (isUnparsed(value)) {
      return holdsStandIn(value.$unparsed) ? value.$unparsed : hold('unfinished', value.$unparsed, value);
    }
    return mapMembers(value, split) as Json;
  }
  return { json: split(values), held };
}

/** The inverse of `withStandIns`. What is no longer held becomes a value that every check refuses. */
export function withHeld(value: Value, held: HeldValues): Value {
  if (typeof value !== 'string') return mapMembers(value, (member) => withHeld(member, held));
  const problem = standInProblem(value);
  return problem ? (held[value] ?? unparsed(value, problem)) : value;
}

/** Every value at any depth that is a file, unfinished, or has no members, with its dotted place. */
export function* leavesOf(value: Value, path: string[] = []): Generator<[place: string, leaf: Value]> {
  if (isUnparsed(value) || !(Array.isArray(value) || isObject(value))) return yield [path.join('.'), value];
  for (const [key, member] of Object.entries(value)) yield* leavesOf(member, [...path, key]);
}
