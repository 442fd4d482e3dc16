import { findField } from '@/lib/model/lookup';
import type { Collection } from '@/lib/model/types';
import { isRelationList } from '@/lib/operations/form';
import { isResent } from '@/lib/operations/safeguards';
import type { ImportField } from './importFields';

/** What it takes to name a record, to compare these fields, and to plan an update of them. */
export function fieldsToRead(collection: Collection, targets: ImportField[]): string[] {
  const { update, firstNameField, labelField } = collection;
  const resent = (update?.fields ?? [])
    .filter((input) => update && (isResent(update, input) || targets.some(({ name }) => name === input.name)))
    .map((input) => ({ ...input, name: input.twin?.from ?? input.name }))
    .filter((input) => findField(collection, input.name) || isRelationList(input));
  const foreignKeyFor = (name: string): string | undefined =>
    collection.fields.find(({ foreignKeyOf }) => foreignKeyOf === name)?.name;
  const compared = targets.flatMap(({ field }) =>
    field ? [field.name, field.foreignKeyOf, foreignKeyFor(field.name)] : [],
  );
  return [...new Set([firstNameField, labelField, ...compared, ...resent.map(({ name }) => name)])].filter(
    (name) => name !== undefined,
  );
}
