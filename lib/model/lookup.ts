import type { FileParts } from '@/lib/values/storedFile';
import { WORTH, worthOf } from './columnWorth';
import type { Caption, Collection, Field, Model, Relation, Resource, Singleton } from './types';

export function findCollection(model: Model, id: string): Collection | undefined {
  return model.collections.find((collection) => collection.id === id);
}

export function findField(resource: Pick<Resource, 'fields'>, name: string): Field | undefined {
  return resource.fields.find((field) => field.name === name);
}

/** The columns of a table that the user has not arranged: those that say which record it is, and stamps last. */
export function defaultColumns(resource: Resource): string[] {
  const { fields, key, firstNameField, labelField, detailField, file } = resource;
  const plainKey = key.filter((name) => worthOf(name) !== WORTH.plumbing);
  const leading = [
    firstNameField,
    labelField,
    '__typename',
    ...plainKey,
    file && pictureColumnOf(file),
    detailField,
  ];
  const rankOf = ({ name, type }: Field): number => {
    if (leading.includes(name)) return leading.indexOf(name) - leading.length;
    return worthOf(name, type.kind === 'relation');
  };
  return fields
    .filter((field) => field.defaultColumn)
    .toSorted((a, b) => rankOf(a) - rankOf(b))
    .map(({ name }) => name);
}

/** The field whose cell shows a file. */
export function pictureColumnOf({ address, preview, copies }: FileParts): string | undefined {
  // A server that lists copies keeps its preview for videos.
  return copies ? address : (preview ?? address);
}

export function captionFields({
  firstNameField,
  labelField,
  detailField,
  file,
  pictureField,
}: Caption): string[] {
  const names = [firstNameField, labelField, detailField, pictureField, ...Object.values(file ?? {})];
  return names.filter((name) => name !== undefined);
}

export function findResource(model: Model, id: string): Collection | Singleton | undefined {
  return findCollection(model, id) ?? model.singletons.find((singleton) => singleton.id === id);
}

export function isCollection(resource: Resource): resource is Collection {
  return 'list' in resource;
}

export function findRelation(resource: Resource, name: string): Relation | undefined {
  return isCollection(resource) ? resource.relations.find((relation) => relation.name === name) : undefined;
}

/** The fields by which a row says which record it is: its key, and those that hold its variant. */
export function identifyingFields({ key, variants }: Resource): string[] {
  return [...key, ...variants.flatMap(({ field }) => field ?? [])];
}

/** The fields of a record, and the inputs of its writes, that hold a secret. */
export function secretFieldNames(resource: Resource): string[] {
  const writes = isCollection(resource) ? [resource.create, resource.update] : [resource.update];
  const fields = [...resource.fields, ...writes.flatMap((write) => write?.fields ?? [])];
  return fields.filter(({ type }) => type.kind === 'secret').map(({ name }) => name);
}
