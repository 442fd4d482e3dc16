import { isRequired } from './check';
import { excerpt } from './excerpt';
import { isSameValue, type Value, type Variables } from './json';
import { isTextKind, NO_VALUE, parseText } from './parseText';
import { identityOf, isReference } from './reference';
import { textOf } from './textOf';
import { isUnparsed, unparsed } from './unparsed';
import type { InputField, ValueType } from './valueType';

export const LEFT_OUT = 'Left out';
export const NOT_SHOWN = 'Not shown';

/** A copy with the member set, or left out when it is undefined. */
export function withMember(values: Variables, name: string, value: Value | undefined): Variables {
  if (value !== undefined) return { ...values, [name]: value };
  return Object.fromEntries(Object.entries(values).filter(([key]) => key !== name));
}

/** Relations are the same when they link the same records, whatever their labels and order. */
export function isUnchanged(value: Value | undefined, initial: Value | undefined, type: ValueType): boolean {
  if (isSameValue(value, initial)) return true;
  const isRelation = (type.kind === 'list' ? type.item : type).kind === 'relation';
  return isRelation && Boolean(value && initial) && isSameValue(linksOf(value), linksOf(initial));
}

function linksOf(value: Value | undefined): Value[] {
  return itemsOf(value)
    .map((item) => (isReference(item) ? identityOf(item) : item))
    .sort();
}

/** What typed text puts in a form: its value, or else the text itself with its problem. */
export function valueOfTyped(text: string, type: ValueType, like: Value | undefined): Value {
  const parsed = parseText(text, type, like);
  return parsed.problem === undefined ? parsed.value : unparsed(text, parsed.problem);
}

/** An emptied input, where it cannot be left out. */
export function blankOf(type: ValueType): Value {
  return type.nullable ? null : unparsed('', NO_VALUE);
}

/** The value that is neither null nor anything more, in the kinds that have one. */
export function emptyOf({ kind }: ValueType): Value | undefined {
  if (kind === 'list') return [];
  return isTextKind(kind) ? '' : undefined;
}

/** What a new list item or a newly chosen field starts as. It is never null, and never a made-up number. */
export function startOf(type: ValueType): Value {
  if (type.kind === 'object') return {};
  if (type.kind === 'boolean') return false;
  return emptyOf(type) ?? unparsed('', NO_VALUE);
}

/** Tells apart the values that all look empty. */
export function placeholderOf(value: Value | undefined, field?: InputField): string | undefined {
  if (value === null) return 'null';
  if (value === '') return 'Empty text';
  if (Array.isArray(value) && value.length === 0) return 'Empty list';
  if (value !== undefined || !field || isRequired(field)) return undefined;
  if (field.defaultValue === undefined) return LEFT_OUT;
  return `Default: ${field.defaultValue === null ? 'null' : excerpt(textOf(field.defaultValue, field.type)) || '""'}`;
}

/** A list that one dropdown can hold: distinct enum values, or records. */
export function isChoiceList(value: Value | undefined, item: ValueType): boolean {
  if (item.kind !== 'enum' && item.kind !== 'relation') return false;
  const items = itemsOf(value);
  return new Set(items).size === items.length && items.every((each) => each !== null && !isUnparsed(each));
}

/** GraphQL takes a lone item for a list of one. */
export function itemsOf(value: Value | undefined): Value[] {
  if (Array.isArray(value)) return value;
  return value === undefined || value === null || (isUnparsed(value) && value.$unparsed === '')
    ? []
    : [value];
}
