import { inputObjectOf } from './inputObjects';
import { isObject, type Value, type Variables } from './json';
import type { InputField, NamedTypes, ValueType } from './valueType';

/** The values with every secret field left out, at any depth. */
export function withoutSecrets(fields: InputField[], values: Variables, types: NamedTypes): Variables {
  const kept = Object.entries(values).flatMap(([name, value]) => {
    const type = fields.find((field) => field.name === name)?.type;
    if (!type) return [[name, value]];
    return isSecret(type) ? [] : [[name, withoutNestedSecrets(value, type, types)]];
  });
  return Object.fromEntries(kept);
}

export function withoutNestedSecrets(value: Value, type: ValueType, types: NamedTypes): Value {
  if (type.kind === 'list') {
    if (!Array.isArray(value)) return withoutNestedSecrets(value, type.item, types);
    return value.map((item) => withoutNestedSecrets(item, type.item, types));
  }
  if (type.kind !== 'object' || !isObject(value)) return value;
  return withoutSecrets(inputObjectOf(type, value, types)?.fields ?? [], value, types);
}

function isSecret(type: ValueType): boolean {
  return type.kind === 'list' ? isSecret(type.item) : type.kind === 'secret';
}
