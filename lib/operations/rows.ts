import { isTypeCondition, nest, parseHead, readPath } from '@/lib/model/places';
import type { Derivation, Field, Resource, Selection, ValueLocation } from '@/lib/model/types';
import { stringifyExact } from '@/lib/values/exactJson';
import {
  digitsOf,
  isNumber,
  isObject,
  type Json,
  type JsonObject,
  only,
  own,
  setMember,
} from '@/lib/values/json';
import { identityOf } from '@/lib/values/reference';
import type { Reference } from '@/lib/values/valueType';
import { withFirstPages } from './embeddedLists';
import { totalFrom } from './paging';
import { shownOf } from './recordLabel';

/** A record by field name. A to-one relation is a `Reference` or null; a field that was not read is absent. */
export type Row = JsonObject;

/** The values of a collection's key fields. */
export type Key = JsonObject;

/** Null unless the collection has a key, and the row all of it. */
export function keyOf({ key }: Pick<Resource, 'key'>, row: Row): Key | null {
  const found: Key = {};
  for (const name of key) {
    const value = own(row, name) ?? null;
    if (value === null) return null;
    setMember(found, name, value);
  }
  return key.length > 0 ? found : null;
}

/** Equal for keys that name the same record, whether an id came as text or as a number. */
export function keyText(key: Key): string {
  return identityOf({ key, label: null });
}

/** The variant that a row says it is. */
export function variantIn({ variants }: Resource, row: Row): JsonObject {
  const entries = variants.map(
    ({ name, field }) => [name, field ? (own(row, field) ?? null) : null] as const,
  );
  return Object.fromEntries(entries.filter(([, value]) => value !== null));
}

export function referenceTo(resource: Resource, row: Row): Reference | null {
  const key = keyOf(resource, row);
  return key && withVariant({ key, ...shownOf(resource, row) }, variantIn(resource, row));
}

function withVariant(reference: Reference, variant: JsonObject): Reference {
  const given = only(variant, (name) => variant[name] !== null);
  return Object.keys(given).length > 0 ? { ...reference, variant: given } : reference;
}

/** A value as text whatever its type, or null where there is none. */
export function plainTextOf(value: Json | undefined): string | null {
  if (value === undefined || value === null) return null;
  if (isNumber(value)) return digitsOf(value);
  return typeof value === 'string' ? value : stringifyExact(value);
}

export function selectRow(fields: Field[]): Selection {
  return ['__typename', ...withFirstPages(fields.flatMap(selectField))];
}

/** A field that has a source form is also asked for as it is shown, as a server may give only that to a reader. */
export function selectField(field: Field): Selection {
  const { path, paged, derived, sourceArguments = '' } = field;
  const inner = innerSelectionOf(field);
  if (!paged && !sourceArguments && !derived) return selectSource(field, inner);
  const name = path.at(-1) ?? field.name;
  const entries: Selection = [[derived?.head ?? name + sourceArguments, inner, paged]];
  if (sourceArguments && !paged) entries.push(`${shownAlias(name)}: ${name}`);
  return selectSource({ ...field, path: path.slice(0, -1) }, entries);
}

/** The rendered value of a field whose source the server withheld. */
export function renderedInstead(field: Field, node: Json): Json | undefined {
  if (!field.sourceArguments || readSource(field, node) !== null) return undefined;
  return readPath(node, field.path.with(-1, shownAlias(field.path.at(-1) ?? ''))) || undefined;
}

function shownAlias(name: string): string {
  return `${name}__shown`;
}

/** Flattens a row as the server sent it. */
export function readRow(fields: Field[], node: Json): Row {
  const row: Row = {};
  for (const field of fields) {
    const value = renderedInstead(field, node) ?? readSource(field, node);
    if (value === undefined) continue;
    const flat = field.derived ? derive(field.derived, value) : flatten(field, value);
    if (flat !== undefined) row[field.name] = flat;
  }
  return row;
}

/** Undefined where the server gave a list without its total. */
function derive({ totalAt, translation }: Derivation, list: Json): Json | undefined {
  if (list === null) return null;
  if (totalAt) return totalFrom(readPath(list, totalAt)) ?? undefined;
  if (!Array.isArray(list)) return undefined;
  if (!translation) return list.length;
  const item = list.find((one) => plainTextOf(readPath(one, translation.languageAt)) === translation.code);
  return readPath(item, translation.valueAt) ?? null;
}

function innerSelectionOf({ reference, derived, selection = [] }: Field): Selection {
  if (derived?.totalAt) return nest(derived.totalAt);
  if (!reference) return selection;
  const sources = [
    ...reference.key,
    ...(reference.variant ?? []),
    ...(reference.label ? [reference.label] : []),
    ...(reference.extra?.sources ?? []),
  ];
  return ['__typename', ...sources.flatMap((source) => selectSource(source, []))];
}

function selectSource({ path, members }: ValueLocation, inner: Selection): Selection {
  return members?.flatMap((member) => nest([`... on ${member}`, ...path], inner)) ?? nest(path, inner);
}

function readSource({ path, members }: ValueLocation, node: Json): Json | undefined {
  const value = readPath(node, path);
  return members ? (value ?? null) : value;
}

function flatten(field: Field, value: Json): Json {
  const { reference, selection } = field;
  if (selection) return selectedPart(value, selection);
  if (!reference || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => flatten(field, item));
  const valuesOf = (sources: ValueLocation[] = []): JsonObject =>
    Object.fromEntries(sources.map((source) => [source.name, readSource(source, value) ?? null]));
  const { key, variant, label, extra } = reference;
  const caption = { labelField: label?.name, ...extra?.caption };
  const shown = shownOf(caption, { ...valuesOf(label && [label]), ...valuesOf(extra?.sources) });
  return withVariant({ key: valuesOf(key), ...shown }, valuesOf(variant));
}

/** Leaves out what a client adds to a selection, so that an embedded object can be written back. */
function selectedPart(value: Json, selection: Selection): Json {
  if (Array.isArray(value)) return value.map((item) => selectedPart(item, selection));
  if (!isObject(value)) return value;
  const part: JsonObject = {};
  for (const entry of selection) {
    const [head, inner] = typeof entry === 'string' ? [entry, undefined] : entry;
    if (inner && isTypeCondition(head)) {
      const isOfMember = typeof value.__typename !== 'string' || head.endsWith(` ${value.__typename}`);
      if (isOfMember) Object.assign(part, selectedPart(value, inner));
      continue;
    }
    const { name, alias } = parseHead(head);
    const member = own(value, alias);
    if (member !== undefined) part[name] = inner?.length ? selectedPart(member, inner) : member;
  }
  return part;
}
