import { formatProblem } from './formatProblem';
import { isNumber, type Value } from './json';
import { parseJson } from './jsonText';
import { isInFamily } from './kinds';
import { impossibilityOf, isMomentKind, readMoment } from './moment';
import { digitsIn, isNotFinite, isNumberKind, type NumberKind, numberProblem } from './numbers';
import { isReference } from './reference';
import type { EnumValue, NamedTypes, ValueType } from './valueType';
import { isJsonInString } from './wireForm';

type LeafType = Exclude<ValueType, { kind: 'list' | 'object' }>;

/** What is surely wrong with a value that has no fields or items. What only the server can judge passes. */
export function leafProblem(value: Value, type: LeafType, types: NamedTypes): string | undefined {
  if (type.kind === 'enum') return enumProblem(value, type.name, types.enums[type.name]);
  if (type.kind === 'relation') return referenceProblem(value);
  if (type.scalar === 'Int') return numberValueProblem(value, 'int', type.scalar);
  if (isNumberKind(type.kind)) return numberValueProblem(value, type.kind, type.scalar);
  if (type.scalar === 'String' && typeof value !== 'string') return 'This must be text.';
  if (type.scalar === 'ID' && typeof value !== 'string' && numberProblem(digitsIn(value), 'bigInt')) {
    return 'An ID is text or a whole number.';
  }
  if (isMomentKind(type.kind)) return momentValueProblem(value);
  if (isInFamily(type.kind, 'formatted'))
    return formatProblem(typeof value === 'string' ? value : '', type.kind);

  switch (type.kind) {
    case 'boolean':
      return typeof value === 'boolean' ? undefined : 'This must be true or false.';
    case 'file':
      return value instanceof Blob ? undefined : 'Choose a file.';
    case 'json':
      return typeof value === 'string' && isJsonInString(type, value) ? parseJson(value).problem : undefined;
    default:
      return undefined;
  }
}

function enumProblem(value: Value, name: string, members: EnumValue[] | undefined): string | undefined {
  if (typeof value !== 'string') return `Choose a value of ${name}.`;
  return !members || members.some((member) => member.name === value)
    ? undefined
    : `${name} has no value ${value}.`;
}

function referenceProblem(value: Value): string | undefined {
  if (!isReference(value)) return 'Choose a record.';
  const parts = Object.values(value.key);
  return parts.length === 0 || parts.includes(null) ? 'This record has no complete key.' : undefined;
}

function numberValueProblem(value: Value, kind: NumberKind, scalar: string): string | undefined {
  if (isNotFinite(value, kind)) return undefined;
  if (typeof value === 'string' && (scalar === 'Int' || scalar === 'Float'))
    return 'This must be a number, not text.';
  return numberProblem(digitsIn(value), kind);
}

function momentValueProblem(value: Value): string | undefined {
  if (typeof value !== 'string') return isNumber(value) ? undefined : 'This must be a date or a time.';
  const moment = readMoment(value);
  return moment && impossibilityOf(moment);
}
