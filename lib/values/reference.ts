import { stringifyExact } from './exactJson';
import { isObject, type Json } from './json';
import type { Reference } from './valueType';
import { wordsOf } from './words';

export function isReference(value: unknown): value is Reference {
  return isObject(value) && isObject(value.key);
}

/** A single key as its bare text, a composite one as JSON. */
export function keyTextOf({ key }: Reference): string {
  const [only, ...others] = Object.values(key);
  const shown = only === undefined || others.length > 0 ? key : only;
  return typeof shown === 'string' ? shown : stringifyExact(shown);
}

/** A key for people to read, such as "17" or "order id 17, line 2". */
export function describeKey(reference: Reference): string {
  const parts = Object.entries(reference.key);
  if (parts.length < 2) return keyTextOf(reference);
  return parts
    .map(([name, value]) => `${wordsOf(name).join(' ').toLowerCase()} ${bareText(value)}`)
    .join(', ');
}

/** Equal for two references to one record, whatever their labels, key order, or `7` against `"7"`. */
export function identityOf({ key }: Reference): string {
  const parts = Object.keys(key).sort();
  const [only = ''] = parts;
  if (parts.length === 1 && typeof key[only] === 'number') return `["${key[only]}"]`;
  return JSON.stringify(parts.map((name) => bareText(key[name] ?? null)));
}

function bareText(value: Json): string {
  return typeof value === 'object' ? stringifyExact(value) : String(value);
}
