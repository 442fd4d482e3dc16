import { findField } from '@/lib/model/lookup';
import type { Collection, Field, WriteField } from '@/lib/model/types';
import { isRelationList } from '@/lib/operations/form';
import { humanise } from '@/lib/values/humanise';
import type { ValueType } from '@/lib/values/valueType';

/** A field that a column can stand for. */
export interface ImportField {
  name: string;
  type: ValueType;
  /** Absent where it can be written but not read. */
  field?: Field;
  /** The part of a record's variant that it gives. Such a column says which record is meant, as the key does. */
  variant?: string;
}

export function importFieldsOf(collection: Collection): ImportField[] {
  const inputs = [collection.update, collection.create]
    .flatMap((write) => write?.fields ?? [])
    .filter((input) => !input.hidden && !isRelationList(input));
  const targets = new Map<string, ImportField>();
  for (const field of collection.fields)
    targets.set(field.name, { name: field.name, type: field.type, field });
  for (const { name, type, readable } of inputs) {
    if (!targets.has(name) || (!readable && !collection.key.includes(name)))
      targets.set(name, { name, type, field: findField(collection, name) });
  }
  for (const { name, type, field, isScope } of collection.variants) {
    if (!isScope)
      targets.set(field ?? name, { ...targets.get(field ?? name), name: field ?? name, type, variant: name });
  }
  return [...targets.values()];
}

/** The names by which a header can be told from a title. */
export function headerNamesOf(collection: Collection): string[] {
  return importFieldsOf(collection).flatMap(({ name }) => [name, humanise(name)]);
}

/** The input of a write that takes a field's value. A foreign key may have to go in as its relation. */
export function inputFor(
  collection: Collection,
  inputs: WriteField[],
  { name, field }: ImportField,
): { input: WriteField; keyField?: string } | undefined {
  const named = (wanted: string | undefined): WriteField | undefined =>
    inputs.find((input) => input.name === wanted);
  const direct = named(name) ?? inputs.find(({ twin }) => twin?.from === name);
  if (direct && (!direct.hidden || field?.foreignKeyOf || collection.key.includes(name)))
    return { input: direct };

  const relation = findField(collection, field?.foreignKeyOf ?? '');
  const [part, ...otherParts] = relation?.reference?.key ?? [];
  const input = named(relation?.name);
  return input && part && otherParts.length === 0 ? { input, keyField: part.name } : undefined;
}

/** Whether a field's values can name records: they are listed, and are single and plain. */
export function canMatchBy({ field, type }: Pick<ImportField, 'field' | 'type'>): boolean {
  return (
    field !== undefined &&
    !field.recordOnly &&
    !['list', 'object', 'json', 'file', 'boolean', 'relation'].includes(type.kind)
  );
}
