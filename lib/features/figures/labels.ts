import { plainTextOf } from '@/lib/operations/rows';
import { labelsOf } from '@/lib/values/enumLabels';
import { excerpt } from '@/lib/values/excerpt';
import { type Json, own } from '@/lib/values/json';
import { describeKey, isReference } from '@/lib/values/reference';
import type { NamedTypes, ValueType } from '@/lib/values/valueType';

export function shown(value: Json | undefined): string {
  return excerpt((isReference(value) ? (value.label ?? describeKey(value)) : plainTextOf(value)) ?? 'None');
}

/** An enum's value as the table spells it, and any other as it is. */
export function withEnumLabel(value: Json, type: ValueType | undefined, { enums }: NamedTypes): Json {
  return (type?.kind === 'enum' && labelsOf(own(enums, type.name) ?? []).get(String(value))) || value;
}
