import { checkValue, type Problem } from './check';
import { isChoiceList, itemsOf } from './formValues';
import { inputObjectOf } from './inputObjects';
import { isObject, type Value } from './json';
import { isUnparsed } from './unparsed';
import type { NamedTypes, ValueType } from './valueType';

/** The problems at or below one field or item, by path from it. */
export function problemsUnder(problems: Problem[], step: string | number): Problem[] {
  return problems
    .filter(({ path }) => path.length > 0 && String(path[0]) === String(step))
    .map(({ path, message }) => ({ path: path.slice(1), message }));
}

/** What to show at an input: the problems that no input inside it shows, or else what is wrong with its value. */
export function errorOf(
  value: Value | undefined,
  type: ValueType,
  problems: Problem[],
  types: NamedTypes,
): string | undefined {
  if (isUnparsed(value) && value.$unparsed !== '') return value.$problem;
  const inner = innerPlacesOf(value, type, types);
  const isLeaf = type.kind !== 'list' && type.kind !== 'object';
  const found =
    isLeaf && value !== undefined && value !== null && !isUnparsed(value)
      ? checkValue(value, type, types)
      : [];
  const own = [...problems, ...found].filter(
    ({ path }) => path.length === 0 || !inner.includes(String(path[0])),
  );
  return [...new Set(own.map(({ message }) => message))].join(' ') || undefined;
}

function innerPlacesOf(value: Value | undefined, type: ValueType, types: NamedTypes): string[] {
  if (type.kind === 'list') return isChoiceList(value, type.item) ? [] : Object.keys(itemsOf(value));
  if (type.kind !== 'object' || !isObject(value) || isUnparsed(value)) return [];
  const input = inputObjectOf(type, value, types);
  if (!input) return [];
  return input.oneOf
    ? Object.keys(value)
    : input.fields.flatMap(({ name, isPlumbing }) => (isPlumbing ? [] : name));
}
