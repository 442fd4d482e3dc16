import { readPath } from '@/lib/model/places';
import type { Model, Twin, Write, WriteField } from '@/lib/model/types';
import type { Json, JsonObject, Value, Variables } from '@/lib/values/json';
import { isObject, mapMembers, memberOf, only, own } from '@/lib/values/json';
import type { NamedTypes, ValueType } from '@/lib/values/valueType';
import type { Row } from './rows';
import { plainTextOf } from './rows';

const DATA_URL = /^data:([^,;]*)[^,]*;base64,([A-Za-z\d+/]*={0,2})$/;

/** A record's values as a write's inputs take them. What is absent could not be read, which is not the same as null. */
export function currentValues({ types }: Model, { fields }: Pick<Write, 'fields'>, row: Row): Row {
  const values: Row = {};
  for (const field of fields.filter(({ readable }) => readable)) {
    const read = Object.hasOwn(row, field.name) ? row[field.name] : own(row, field.twin?.from ?? field.name);
    const value = read === undefined ? undefined : asInput(read, field, types);
    if (value !== undefined) values[field.name] = value;
  }
  return values;
}

/**
 * A value in the shape of its input, whether it comes as it is read or is in that shape already. Undefined if a
 * part of it has no place there.
 */
export function asInput(
  value: Json,
  { twin, type }: Pick<WriteField, 'twin' | 'type'>,
  types: NamedTypes,
): Json | undefined {
  const input = twin ? reshaped(value, twin) : value;
  return input !== undefined && holdsKnownChoices(input, type, types) ? input : undefined;
}

/**
 * A value without the ids of those of its embedded objects that `current` does not hold. Such an id names an object
 * that is gone or is another record's, and the server is to make a new one.
 */
export function withoutForeignIds(value: Value, twin: Twin | undefined, current: Value = null): Value {
  if (!twin) return value;
  if (Array.isArray(value)) return value.map((item) => withoutForeignIds(item, twin, current));
  if (!isObject(value)) return value;

  const id = twin.id && memberOf(value, twin.id);
  const isSame = (other: Value): boolean =>
    isObject(other) &&
    other.__typename === value.__typename &&
    (!twin.id || textOfId(memberOf(other, twin.id)) === textOfId(id));
  const counterparts = [current].flat().filter(isSame);
  const isForeign = (name: string): boolean => name === twin.id && counterparts.length === 0;
  const parts = partsOf(twin, value) ?? Object.assign({}, ...Object.values(twin.members ?? {}));
  return mapMembers(
    only(value, (name) => !isForeign(name)),
    (member, name) =>
      withoutForeignIds(
        member,
        own(parts, name),
        counterparts.flatMap((other) => memberOf(other, name) ?? []),
      ),
  );
}

/** What to send to give some fields of `current` the values that they had in `earlier`, and the fields that cannot have them. */
export function restoredValues(
  model: Model,
  write: Pick<Write, 'fields'>,
  names: string[],
  earlier: Row,
  current: Row,
): { changes: Variables; lost: string[] } {
  const [then, now] = [currentValues(model, write, earlier), currentValues(model, write, current)];
  const changes: Variables = {};
  for (const { name, type, twin } of write.fields.filter((field) => names.includes(field.name))) {
    const read = own(earlier, name);
    const value = type.kind === 'file' ? (read === null ? null : fileIn(read, name)) : own(then, name);
    if (value !== undefined) changes[name] = withoutForeignIds(value, twin, own(now, name));
  }
  return { changes, lost: names.filter((name) => !Object.hasOwn(changes, name)) };
}

/** The `data:` URL that a value is, or that it has as a member. */
export function dataUrlIn(value: Json | undefined): string | undefined {
  const texts = isObject(value) ? Object.values(value) : [value];
  const url = texts.find((text) => typeof text === 'string' && text.startsWith('data:'));
  if (typeof url !== 'string') return undefined;
  const base64 = DATA_URL.exec(url)?.[2];
  return base64 !== undefined && base64.length % 4 === 0 ? url : undefined;
}

/** The file that a field holds in itself, as a `data:` URL or an object with one. */
export function fileIn(value: Json | undefined, name: string): File | undefined {
  const [, type, base64] = DATA_URL.exec(dataUrlIn(value) ?? '') ?? [];
  if (base64 === undefined) return undefined;
  const ending = /^\w+\/(\w+)$/.exec(type ?? '')?.[1];
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return new File([bytes], ending ? `${name}.${ending}` : name, { type });
}

function reshaped(value: Json, twin: Twin): Json | undefined {
  if (Array.isArray(value)) {
    const items = value.map((item) => reshaped(item, twin));
    return items.every((item) => item !== undefined) ? items : undefined;
  }
  if (!isObject(value)) return value;
  if (twin.isCut) return undefined;
  if (twin.pick) return readPath(value, twin.pick);

  const parts = partsOf(twin, value);
  if (!parts) return twin.members && Object.hasOwn(value, '__typename') ? undefined : value;
  const input: JsonObject = {};
  for (const [name, part] of Object.entries(parts)) {
    const member = part.from === '' ? value : own(value, Object.hasOwn(value, part.from) ? part.from : name);
    if (member === undefined) continue;
    const inner = reshaped(member, part);
    if (inner === undefined) return undefined;
    input[name] = inner;
  }
  return input;
}

export function partsOf(
  { parts, members }: Twin,
  { __typename }: Variables,
): Record<string, Twin> | undefined {
  return members ? own(members, String(__typename)) : parts;
}

/** Text that is read may be no value of the enum that takes it. */
function holdsKnownChoices(value: Value | undefined, type: ValueType, types: NamedTypes): boolean {
  if (value === null || value === undefined) return true;
  if (type.kind === 'list') return [value].flat().every((item) => holdsKnownChoices(item, type.item, types));
  if (type.kind === 'enum') return own(types.enums, type.name)?.some(({ name }) => name === value) ?? true;
  const inputs = type.kind === 'object' ? (own(types.inputs, type.name)?.fields ?? []) : [];
  return inputs.every((input) => holdsKnownChoices(memberOf(value, input.name), input.type, types));
}

function textOfId(id: Value | undefined): string | null {
  return plainTextOf(id as Json | undefined);
}
