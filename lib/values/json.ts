/**
 * A number that a double cannot spell, such as `9007199254740993` or `1.50`, with its digits as written.
 * It is a plain object because classes do not survive the cache, messages or IndexedDB.
 */
export interface ExactNumber {
  readonly $num: string;
}

export type JsonObject = { [key: string]: Json };
export type Json = null | boolean | number | ExactNumber | string | Json[] | JsonObject;

/** What an operation's variables can hold: JSON, with files at any depth. */
export type Value = Json | Blob | Value[] | Variables;
export type Variables = { [name: string]: Value };

const NUMBER_TOKEN = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?$/;

export function isNumberToken(text: string): boolean {
  return NUMBER_TOKEN.test(text);
}

export function isExactNumber(value: unknown): value is ExactNumber {
  return typeof value === 'object' && value !== null && Object.hasOwn(value, '$num');
}

export function isNumber(value: unknown): value is number | ExactNumber {
  return typeof value === 'number' || isExactNumber(value);
}

/** True for an object with members: not an array, a file or an exact number. */
export function isObject(value: Json | undefined): value is JsonObject;
export function isObject(value: unknown): value is Variables;
export function isObject(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return Object.prototype.toString.call(value) === '[object Object]' && !isExactNumber(value);
}

/** A member that the object itself has: a field may well be called `constructor`. */
export function own<T>(object: Readonly<Record<string, T>> | undefined, name: string): T | undefined {
  return object && Object.hasOwn(object, name) ? object[name] : undefined;
}

/** The same, of a value that need not be an object. */
export function memberOf(value: Value | undefined, name: string): Value | undefined {
  return isObject(value) ? own<Value>(value, name) : undefined;
}

/** A list or an object with each member mapped. Any other value has none, and is given back. */
export function mapMembers(value: Value, map: (member: Value, key: string) => Value): Value {
  if (Array.isArray(value)) return value.map((item, index) => map(item, String(index)));
  if (!isObject(value)) return value;
  const mapped: Variables = {};
  for (const key of Object.keys(value)) setMember(mapped, key, map(value[key] as Value, key));
  return mapped;
}

/** The objects in a list. Anything else has none. */
export function objectsIn(json: Json | undefined): JsonObject[] {
  return Array.isArray(json) ? json.filter((item) => isObject(item)) : [];
}

/** The value of a JSON number token: a plain number where that spells the same, else an exact one. */
export function numberFrom(token: string): number | ExactNumber {
  const number = Number(token);
  return String(number) === token ? number : { $num: token };
}

export function digitsOf(number: number | ExactNumber): string {
  return typeof number === 'number' ? String(number) : number.$num;
}

/** Deep equality. Numbers are equal when spelled alike; the order of an object's keys does not count. */
export function isSameValue(a: Value | undefined, b: Value | undefined): boolean {
  if (a === b) return true;
  if (isNumber(a) && isNumber(b)) return digitsOf(a) === digitsOf(b);
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((item, index) => isSameValue(item, b[index]));
  }
  if (isObject(a) && isObject(b)) {
    const keys = Object.keys(a);
    return (
      keys.length === Object.keys(b).length &&
      keys.every((key) => Object.hasOwn(b, key) && isSameValue(a[key], b[key]))
    );
  }
  return false;
}

/** The members whose names pass a test. */
export function only<T>(values: Record<string, T>, test: (name: string) => boolean): Record<string, T> {
  const kept: Record<string, T> = {};
  for (const name of Object.keys(values)) if (test(name)) setMember(kept, name, values[name] as T);
  return kept;
}

/** Several times faster than `Object.fromEntries`, and as safe with a member that is called `__proto__`. */
export function setMember<T>(object: Record<string, T>, name: string, value: T): void {
  if (name !== '__proto__') object[name] = value;
  else Object.defineProperty(object, name, { value, enumerable: true, writable: true, configurable: true });
}

/** True for no value, and for text, a list or an object with nothing in it. */
export function isEmpty(value: Value | undefined): boolean {
  if (value === undefined || value === null || value === '') return true;
  return Array.isArray(value) ? value.length === 0 : isObject(value) && Object.values(value).every(isEmpty);
}

/** Shared by the many rows of a job that have nothing in some part. */
export const NOTHING: JsonObject = Object.freeze({});
