import { excerpt } from './excerpt';
import { itemsOf, startOf } from './formValues';
import { humanise } from './humanise';
import { inputObjectOf } from './inputObjects';
import type { Value, Variables } from './json';
import { memberOf } from './json';
import { describeKey, isReference } from './reference';
import { textOf } from './textOf';
import type { NamedTypes, ValueType } from './valueType';
import { wordsOf } from './words';

const SUMMARY_VALUES = 3;

/** One of the kinds of object that a union takes. */
export interface BlockChoice {
  label: string;
  start: Value;
}

/** What can be added where a type takes one of several kinds of object. Empty for any other type. */
export function blockChoicesOf(type: ValueType, types: NamedTypes): BlockChoice[] {
  const input = inputObjectOf(type, undefined, types);
  if (input?.members)
    return [...memberLabels(Object.keys(input.members))].map(([__typename, label]) => ({
      label,
      start: { __typename },
    }));
  return input?.oneOf
    ? input.fields.map(({ name, type }) => ({ label: humanise(name), start: { [name]: startOf(type) } }))
    : [];
}

/** Which of those choices a value is. */
export function blockChoiceOf(value: Value | undefined, choices: BlockChoice[]): BlockChoice | undefined {
  return choices.find(({ start }) => {
    const [name = ''] = Object.keys(start as Variables);
    return name === '__typename'
      ? memberOf(value, name) === memberOf(start, name)
      : memberOf(value, name) !== undefined;
  });
}

/** The first few values of an object, which stand for it while it is collapsed. */
export function summaryOf(value: Value, type: ValueType, types: NamedTypes): string {
  return textsIn(value, type, types)
    .slice(0, SUMMARY_VALUES)
    .map((text) => excerpt(text))
    .join(' · ');
}

/** `ComponentBlocksQuote` and `ComponentBlocksText` are "Quote" and "Text". */
export function memberLabels(names: string[]): Map<string, string> {
  const all = names.map((name) => wordsOf(name));
  const [first = []] = all;
  const differsAt = first.findIndex((word, at) =>
    all.some((other) => other[at] !== word || at === other.length - 1),
  );
  return new Map(
    names.map((name, index) => [name, humanise(all[index]?.slice(differsAt).join(' ') || name)]),
  );
}

function textsIn(value: Value | undefined, type: ValueType, types: NamedTypes): string[] {
  if (value === undefined || value === null || type.kind === 'secret' || type.kind === 'boolean') return [];
  if (type.kind === 'list') return itemsOf(value).flatMap((item) => textsIn(item, type.item, types));
  if (isReference(value) && type.kind === 'relation') return [value.label ?? describeKey(value)];
  if (type.kind !== 'object') return [textOf(value, type)].filter(Boolean);
  const { fields = [] } = inputObjectOf(type, value, types) ?? {};
  return fields.flatMap((field) =>
    field.isPlumbing ? [] : textsIn(memberOf(value, field.name), field.type, types),
  );
}
