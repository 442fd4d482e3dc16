import { findColumn } from '@/lib/model/relatedColumns';
import type { Collection, Field, Model } from '@/lib/model/types';
import type { Json } from '@/lib/values/json';
import { isReference } from '@/lib/values/reference';
import type { ValueType } from '@/lib/values/valueType';

export type ExportColumn = Pick<Field, 'name' | 'type'>;

export function exportableFields({ fields }: Collection): Field[] {
  return fields.filter(({ recordOnly }) => !recordOnly);
}

/** One of `exportableFields`, a field of a related record, or a count. */
export function findExportColumn(model: Model, collection: Collection, name: string): Field | undefined {
  const field = findColumn(model, collection, name);
  return field?.recordOnly ? undefined : field;
}

/** Every value of a record once: no relation that a foreign key repeats, and no secret. */
export function allColumns(collection: Collection): Field[] {
  const fields = exportableFields(collection);
  const repeated = fields.map(({ foreignKeyOf }) => foreignKeyOf);
  return fields.filter(
    ({ name, secret }) => collection.key.includes(name) || !(secret || repeated.includes(name)),
  );
}

/** A value as a JSON file holds it. A relation is its key: bare, or an object where it has several parts. */
export function plainValue(value: Json, type: ValueType): Json {
  if (type.kind === 'list' && Array.isArray(value)) return value.map((item) => plainValue(item, type.item));
  if (type.kind !== 'relation' || !isReference(value)) return value;
  const [only, ...others] = Object.values(value.key);
  return only === undefined || others.length > 0 ? value.key : only;
}

/** What `allColumns` leaves out that no other column repeats, and why. */
export function leftOutOf(collection: Collection): { secret: string[]; unlisted: string[] } {
  const { fields, key, relations } = collection;
  const secret = exportableFields(collection).filter((field) => field.secret && !key.includes(field.name));
  // Other relations are held by the rows at their far end.
  const links = relations.filter(({ inverse, link }) => link && !inverse);
  return {
    secret: secret.map(({ name }) => name),
    unlisted: [...fields.filter(({ recordOnly }) => recordOnly), ...links].map(({ name }) => name),
  };
}
