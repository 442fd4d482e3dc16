import type { Collection, Field, Model, Relation, Resource, Singleton } from './types';

export function findCollection(model: Model, id: string): Collection | undefined {
  return model.collections.find((collection) => collection.id === id);
}

export function findField(resource: Pick<Resource, 'fields'>, name: string): Field | undefined {
  return resource.fields.find((field) => field.name === name);
}

/** The columns of a table that the user has not arranged, the label first. */
export function defaultColumns({ fields, labelField }: Resource): string[] {
  const names = fields.filter((field) => field.defaultColumn).map((field) => field.name);
  return names.toSorted((a, b) => Number(b === labelField) - Number(a === labelField));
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
