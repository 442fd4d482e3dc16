import type { Field, Resource, Selection, Source } from '@/lib/model/types';
import { stringifyExact } from '@/lib/values/exactJson';
import { digitsOf, isNumber, isObject, type Json, type JsonObject, own } from '@/lib/values/json';
import { identityOf } from '@/lib/values/reference';
import type { Reference } from '@/lib/values/valueType';
import { nest } from './document';
import { isTypeCondition, readPath } from './places';

/** A record by field name. A to-one relation is a `Reference` or null; a field that was not read is absent. */
export type Row = JsonObject;

/** The values of a collection's key fields. */
export type Key = JsonObject;

/** Null unless the collection has a key, and the row all of it. */
export function keyOf({ key }: Pick<Resource, 'key'>, row: Row): Key | null {
  const entries = key.map((name) => [name, own(row, name) ?? null] as const);
  const isWhole = entries.length > 0 && entries.every(([, value]) => value !== null);
  return isWhole ? Object.fromEntries(entries) : null;
}

/** Equal for keys that name the same record, whether an id came as text or as a number. */
export function keyText(key: Key): string {
  return identityOf({ key, label: null });
}

export function referenceTo(resource: Resource, row: Row): Reference | null {
  const key = keyOf(resource, row);
  return key && { key, label: resource.labelField ? plainTextOf(own(row, resource.labelField)) : null };
}

/** A value as text whatever its type, or null where there is none. */
export function plainTextOf(value: Json | undefined): string | null {
  if (value === undefined || value === null) return null;
  if (isNumber(value)) return digitsOf(value);
  return typeof value === 'string' ? value : stringifyExact(value);
}

export function selectRow(fields: Field[]): Selection {
  return ['__typename', ...fields.flatMap((field) => selectSource(field, innerSelectionOf(field)))];
}

/** Flattens a row as the server sent it. */
export function readRow(fields: Field[], node: Json): Row {
  const row: Row = {};
  for (const field of fields) {
    const value = readSource(field, node);
    if (value !== undefined) row[field.name] = flatten(field, value);
  }
  return row;
}

function innerSelectionOf({ reference, selection = [] }: Field): Selection {
  if (!reference) return selection;
  const sources = reference.label ? [...reference.key, reference.label] : reference.key;
  return ['__typename', ...sources.flatMap((source) => selectSource(source, []))];
}

function selectSource({ path, members }: Source, inner: Selection): Selection {
  return members?.flatMap((member) => nest([`... on ${member}`, ...path], inner)) ?? nest(path, inner);
}

function readSource({ path, members }: Source, node: Json): Json | undefined {
  const value = readPath(node, path);
  return members ? (value ?? null) : value;
}

function flatten(field: Field, value: Json): Json {
  const { reference, selection } = field;
  if (selection) return selectedPart(value, selection);
  if (!reference || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => flatten(field, item));
  return {
    key: Object.fromEntries(reference.key.map((source) => [source.name, readSource(source, value) ?? null])),
    label: reference.label ? plainTextOf(readSource(reference.label, value)) : null,
  };
}

/** Leaves out what a client adds to a selection, so that an embedded object can be written back. */
function selectedPart(value: Json, selection: Selection): Json {
  if (Array.isArray(value)) return value.map((item) => selectedPart(item, selection));
  if (!isObject(value)) return value;
  const part: JsonObject = {};
  for (const entry of selection) {
    const [head, inner] = typeof entry === 'string' ? [entry, undefined] : entry;
    // A field whose type differs between a union's members comes under an alias.
    const [alias = head, name = alias] = head.split(': ');
    const member = own(value, alias);
    if (inner && isTypeCondition(name)) Object.assign(part, selectedPart(value, inner));
    else if (member !== undefined) part[name] = inner ? selectedPart(member, inner) : member;
  }
  return part;
}
