import type { Twin, WriteField } from '@/lib/model/types';
import { holdsValue } from '@/lib/operations/holdsValue';
import { asInput, currentValues, dataUrlIn, withoutForeignIds } from '@/lib/operations/inputValues';
import { labelOf } from '@/lib/operations/recordLabel';
import { keyOf, type Row } from '@/lib/operations/rows';
import { checkValue } from '@/lib/values/check';
import type { Json } from '@/lib/values/json';
import { isEmpty, isObject, own } from '@/lib/values/json';
import { parseJson } from '@/lib/values/jsonText';
import { keyTextOf } from '@/lib/values/reference';
import { isJsonInString } from '@/lib/values/wireForm';
import { readCell } from '../import/readCell';
import type { CopiedRecord } from './gatherRecords';
import type { FieldPair } from './pairFields';

/** A field's value as the target takes it, why it cannot be given, or that it must be left out. */
export type CopiedValue = { value: Json } | { problem: string } | { leftOut: 'unread' | 'holds keys' };

/** `like` is a value that the target has given for the field. A record that is yet to be made has an empty key. */
export function copiedValue(record: CopiedRecord, field: FieldPair, like?: Json): CopiedValue {
  const { pair, row } = record;
  const input = field.create ?? field.update;
  if (field.refers) return referenceValue(record, field, input);
  const stored = own(row, field.name);
  if (stored === undefined && field.replaceWith === undefined) return { leftOut: 'unread' };

  const { types } = pair.to.model;
  const key = keyTextOf({ key: keyOf(pair.from.collection, row) ?? {}, label: null });
  const cell = field.replaceWith?.replaceAll('{key}', () => key) ?? parsedIfJson(stored ?? null, field);
  // Where a relation is replaced, the text is a key of the target's.
  const read = readCell(cell, { target: field.target, types, isJson: field.replaceWith === undefined, like });
  if (!('value' in read))
    return { problem: 'problem' in read ? read.problem : 'It can be read in two ways.' };
  if (!input || read.value === null || input.type.kind === 'file') return read;

  const value = input.twin ? (asInput(read.value, input, types) ?? read.value) : read.value;
  if (field.replaceWith === undefined && holdsKeys(value, input)) return { leftOut: 'holds keys' };
  const [problem] = checkValue(withoutForeignIds(value, input.twin), input.type, types);
  return problem ? { problem: problem.message } : { value };
}

/** The target's value of a field, in the form of its input. Undefined if it cannot be read. */
export function heldValue({ pair }: CopiedRecord, field: FieldPair, row: Row): Json | undefined {
  const input = field.update ?? field.create;
  const held = own(row, field.target.name);
  if (input?.type.kind === 'file') return held && (dataUrlIn(held) ?? undefined);
  return input ? own(currentValues(pair.to.model, { fields: [input] }, row), input.name) : held;
}

export function isSameAsHeld({ pair }: CopiedRecord, field: FieldPair, value: Json, held: Json): boolean {
  const input = field.update ?? field.create ?? field.target;
  // Many servers list a relation in an order of their own.
  const holds = (a: Json, b: Json): boolean => holdsValue(a, b, input, pair.to.model.types, !field.refers);
  return holds(held, value) && holds(value, held);
}

/** What a record will be called on the target, where a name that is replaced must not show. */
export function labelOfCopy(record: CopiedRecord, beforeSourceKey = ''): string | null {
  const { pair, row } = record;
  const { labelField, firstNameField, detailField } = pair.to.collection;
  const captions = pair.fields.filter(
    ({ target, refers }) => !refers && [labelField, firstNameField, detailField].includes(target.name),
  );
  const values = captions.map((field) => [
    field.target.name,
    Object(copiedValue(record, field)).value ?? null,
  ]);
  const key = keyOf(pair.from.collection, row);
  const numbered = key && beforeSourceKey + labelOf(pair.from.collection, key);
  return labelOf({ ...pair.to.collection, key: [] }, Object.fromEntries(values)) ?? numbered;
}

function referenceValue(
  record: CopiedRecord,
  { name }: FieldPair,
  input: WriteField | undefined,
): CopiedValue {
  const referred = record.refers.get(name) ?? [];
  if (referred.length === 0 && !Object.hasOwn(record.row, name)) return { leftOut: 'unread' };
  const references = referred.map((other) => ({
    key: (other.counterpart && keyOf(other.pair.to.collection, other.counterpart)) ?? {},
    label: labelOfCopy(other),
  }));
  const [first = null, another] = references;
  if (input?.type.kind === 'list') return { value: references };
  if (another) return { problem: `It holds ${references.length} records, and the target takes one.` };
  const isBare = input && 'scalar' in input.type && first && !isEmpty(first.key);
  return { value: isBare ? (Object.values(first.key)[0] ?? null) : first };
}

function parsedIfJson(value: Json, { type, target }: FieldPair): Json {
  const isWrapped =
    type.kind === 'json' &&
    target.type.kind === 'json' &&
    typeof value === 'string' &&
    isJsonInString(type, value);
  return isWrapped && !isJsonInString(target.type as typeof type, undefined)
    ? ((parseJson(value).value as Json | undefined) ?? value)
    : value;
}

/** Whether a value names other records by the source's keys, somewhere inside it. */
function holdsKeys(value: Json, { type, twin }: WriteField): boolean {
  const item = type.kind === 'list' ? type.item : type;
  return (
    (!isEmpty(value) && 'keyOf' in item && item.keyOf !== undefined) ||
    (twin !== undefined && picksKeys(value, twin))
  );
}

function picksKeys(value: Json, twin: Twin): boolean {
  if (isEmpty(value)) return false;
  if (twin.keyOf) return true;
  if (Array.isArray(value)) return value.some((item) => picksKeys(item, twin));
  const parts: Record<string, Twin> = Object.assign({}, twin.parts, ...Object.values(twin.members ?? {}));
  return (
    isObject(value) && Object.entries(parts).some(([name, part]) => picksKeys(own(value, name) ?? null, part))
  );
}
