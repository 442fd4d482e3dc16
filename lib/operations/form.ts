import { findCollection, isCollection } from '@/lib/model/lookup';
import type { Collection, FormField, Model, Resource, WriteField } from '@/lib/model/types';
import { isSameValue, type Json, own, type Value, type Variables } from '@/lib/values/json';
import { memoised } from '@/lib/values/memo';
import { isReference } from '@/lib/values/reference';
import type { Reference } from '@/lib/values/valueType';
import { documentTypeOf } from './documentType';
import { currentValues } from './inputValues';
import { keyText, type Row } from './rows';

export type FormMode = 'create' | 'update';

/** A field that someone else changed while the user was changing it. */
export interface Conflict {
  field: string;
  opened: Json;
  theirs: Json;
  mine: Value;
}

/** The fields of a record's form. Empty where the API has no such write. */
export function formFields(resource: Resource, mode: FormMode): FormField[] {
  return fieldsOfWrite(resource, mode)
    .filter(({ hidden }) => !hidden)
    .map(({ name, type, description, defaultValue, deprecation, readable, twin }) => ({
      name,
      type,
      readable,
      ...(twin && { twin }),
      ...(description !== undefined && { description }),
      ...(defaultValue !== undefined && mode === 'create' && { defaultValue }),
      ...(deprecation !== undefined && { deprecation }),
    }));
}

/** The same, with nested content typed down to its last value. */
export function documentFields({ types }: Model, resource: Resource, mode: FormMode): FormField[] {
  return formFields(resource, mode).map((field) => ({
    ...field,
    type: documentTypeOf(field.type, field.twin, types),
  }));
}

/** A row's values as its form takes them. What is absent could not be read, which is not the same as null. */
export function formValues(model: Model, resource: Resource, mode: FormMode, row: Row): Row {
  return currentValues(model, { fields: fieldsOfWrite(resource, mode).filter(({ hidden }) => !hidden) }, row);
}

/** What can be given to a write. A create also takes the relations that only the update can set, right after it. */
export function fieldsOfWrite(resource: Resource, mode: FormMode): WriteField[] {
  if (mode === 'update' || !isCollection(resource))
    return mode === 'update' ? (resource.update?.fields ?? []) : [];
  return createFieldsOf(resource);
}

const createFieldsOf = memoised((collection: Collection) => [
  ...(collection.create?.fields ?? []),
  ...laterRelations(collection),
]);

/** The to-one relations that a create has no input for, or only one that would create the other record too. */
export const laterRelations = memoised(({ create, update, fields }: Collection): WriteField[] => {
  const isCreated = (name: string): boolean =>
    create?.fields.some(
      (input) =>
        input.name === name ||
        fields.some((field) => field.name === input.name && field.foreignKeyOf === name),
    ) ?? true;
  return (update?.fields ?? [])
    .filter(({ name, mayCreate, hidden }) => mayCreate && !hidden && !isCreated(name))
    .map((field) => ({ ...field, alwaysSent: false, type: { ...field.type, nullable: true } }));
});

export function isRelationList({ type }: FormField): boolean {
  return type.kind === 'list' && type.item.kind === 'relation';
}

/** The changes to fields whose value on the server is no longer the one that the form opened with. */
export function findConflicts(opened: Row, fresh: Row, changes: Variables): Conflict[] {
  return Object.entries(changes).flatMap(([field, mine]) => {
    const [before, theirs] = [own(opened, field), own(fresh, field)];
    if (before === undefined || theirs === undefined) return [];
    if (isSameFieldValue(before, theirs) || isSameFieldValue(mine, theirs)) return [];
    return [{ field, opened: before, theirs, mine }];
  });
}

/** As `isSameValue`, but a reference is its key: its label can change without the relation changing. */
export function isSameFieldValue(a: Value | undefined, b: Value | undefined): boolean {
  if (isLabelledReference(a) && isLabelledReference(b)) return keyText(a.key) === keyText(b.key);
  if (!Array.isArray(a) || !Array.isArray(b)) return isSameValue(a, b);
  return a.length === b.length && a.every((item, index) => isSameFieldValue(item, b[index]));
}

export function isLabelledReference(value: Value | undefined): value is Reference {
  return (
    isReference(value) &&
    Object.keys(value).every((name) =>
      ['key', 'label', 'detail', 'image', 'variant', 'fields'].includes(name),
    )
  );
}

/** False for a relation whose input takes another field of the related record than its key. */
export function isNamedByKey(model: Model, { type, referenceKey = [] }: WriteField): boolean {
  return (
    type.kind !== 'relation' ||
    referenceKey.every(({ field }) => findCollection(model, type.collection)?.key.includes(field))
  );
}
