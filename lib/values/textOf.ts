import { stringifyExact } from './exactJson';
import type { Value } from './json';
import { isReference, keyTextOf } from './reference';
import { isUnparsed } from './unparsed';
import type { ValueType } from './valueType';
import { isJsonInString } from './wireForm';

/** The exact text of a value, which `parseText` reads back. Null has none; a relation's is its key. */
export function textOf(value: Value | undefined, type: ValueType): string {
  if (value === undefined || value === null) return '';
  if (isUnparsed(value)) return value.$unparsed;
  if (value instanceof Blob) return value instanceof File ? value.name : 'File';
  if (type.kind === 'relation' && isReference(value)) return keyTextOf(value);
  if (type.kind === 'list' && type.item.kind === 'relation' && Array.isArray(value)) {
    return stringifyExact(value.map((item) => (isReference(item) ? item.key : item)));
  }
  const needsQuotes = type.kind === 'json' && !isJsonInString(type, value);
  return typeof value === 'string' && !needsQuotes ? value : stringifyExact(value);
}
