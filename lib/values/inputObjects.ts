import type { Value } from './json';
import { memberOf, own } from './json';
import type { InputObject, NamedTypes, ValueType } from './valueType';

/** The fields that an object takes. Those of a union depend on its value. Undefined for a type that is not known. */
export function inputObjectOf(
  type: ValueType,
  value: Value | undefined,
  types: NamedTypes,
): InputObject | undefined {
  if (type.kind !== 'object') return undefined;
  const input = type.shape ?? own(types.inputs, type.name);
  if (!input?.members) return input;
  return { ...input, fields: own(input.members, String(memberOf(value, '__typename'))) ?? [] };
}
