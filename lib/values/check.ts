import { MAX_PROBLEMS } from './figures';
import { inputObjectOf } from './inputObjects';
import { isObject, memberOf, type Value, type Variables } from './json';
import { leafProblem } from './leafProblem';
import type { Place } from './paths';
import { standInProblem } from './standIn';
import { isUnparsed } from './unparsed';
import type { InputField, InputObject, NamedTypes, ValueType } from './valueType';

export interface Problem {
  path: Place;
  message: string;
}

export function isRequired({ type, defaultValue }: InputField): boolean {
  return !type.nullable && defaultValue === undefined;
}

/** Why these values cannot be sent; empty when they can. */
export function checkFields(fields: InputField[], values: Variables, types: NamedTypes): Problem[] {
  return firstOf(problemsInObject(values, { fields, oneOf: false }, types, []));
}

export function checkValue(value: Value | undefined, type: ValueType, types: NamedTypes): Problem[] {
  return firstOf(problemsIn(value, type, types, []));
}

function firstOf(problems: Iterable<Problem>): Problem[] {
  const found: Problem[] = [];
  for (const problem of problems) if (found.push(problem) === MAX_PROBLEMS) break;
  return found;
}

function* problemsIn(
  value: Value | undefined,
  type: ValueType,
  types: NamedTypes,
  path: Place,
): Iterable<Problem> {
  if (value === undefined || value === null) {
    if (!type.nullable)
      yield { path, message: value === null ? 'This cannot be null.' : 'This is required.' };
  } else if (isUnparsed(value)) {
    yield { path, message: value.$problem };
  } else if (type.kind === 'list') {
    // GraphQL takes a lone item for a list of one.
    if (!Array.isArray(value)) return yield* problemsIn(value, type.item, types, path);
    for (const [index, item] of value.entries()) yield* problemsIn(item, type.item, types, [...path, index]);
  } else if (type.kind === 'object') {
    const input = inputObjectOf(type, value, types);
    if (!isObject(value)) yield { path, message: `This must be an object of type ${type.name}.` };
    else if (input) yield* problemsInObject(value, input, types, path);
  } else {
    const message = lostSecretIn(value) ?? leafProblem(value, type, types);
    if (message) yield { path, message };
  }
}

function lostSecretIn(value: Value): string | undefined {
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  return text.includes('<<secret: ') ? standInProblem(text) : undefined;
}

function* problemsInObject(
  values: Variables,
  input: InputObject,
  types: NamedTypes,
  path: Place,
): Iterable<Problem> {
  const given = Object.keys(values).filter((name) => values[name] !== undefined);
  if (input.oneOf && given.length !== 1) yield { path, message: 'Give exactly one of these fields.' };

  for (const field of input.fields) {
    const value = memberOf(values, field.name);
    if (value === undefined && !isRequired(field)) continue;
    const type = input.oneOf ? { ...field.type, nullable: false } : field.type;
    yield* problemsIn(value, type, types, [...path, field.name]);
  }
  for (const name of given) {
    if (input.fields.some((field) => field.name === name)) continue;
    yield { path: [...path, name], message: `There is no field named ${name}.` };
  }
}
