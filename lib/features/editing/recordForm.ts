import { translationsOf } from '@/lib/model/languages';
import { isCollection } from '@/lib/model/lookup';
import { isCreationStamp, isExpectedToMove } from '@/lib/model/names';
import type { Model, Resource } from '@/lib/model/types';
import type { FormField } from '@/lib/model/writeTypes';
import { collectionAt } from '@/lib/operations/address';
import { childrenInputs } from '@/lib/operations/children';
import type { FormMode } from '@/lib/operations/form';
import { documentFields, formValues, isRelationList } from '@/lib/operations/form';
import { relationOf } from '@/lib/operations/listSource';
import type { Row } from '@/lib/operations/rows';
import type { Parent } from '@/lib/operations/view';
import { isRequired } from '@/lib/values/check';
import type { Variables } from '@/lib/values/json';
import { only } from '@/lib/values/json';
import type { InputField } from '@/lib/values/valueType';
import { folded } from '@/lib/values/words';

/** All the fields of a record's form, the important ones first. `row` is the record, as `loadForForm` gave it. */
export function recordFormFields(model: Model, resource: Resource, mode: FormMode, row?: Row): FormField[] {
  const own = documentFields(model, resource, mode);
  const translations = translationsOf(model, resource);
  const isOffered = ({ name }: InputField): boolean =>
    mode === 'create' || (name === translations?.name && Object.hasOwn(row ?? {}, name));
  const wantsChildren =
    own.length > 0 && isCollection(resource) && (mode === 'create' || translations?.relation);
  const children = wantsChildren ? childrenInputs(model, resource).filter(isOffered) : [];

  const rankOf = (field: FormField): number => {
    if (field.name === resource.labelField) return 0;
    const isServers =
      resource.key.includes(field.name) || field.name === positionOf(resource) || isStamp(field.name);
    return isServers && !isRequired(field) && field.type.kind !== 'relation' ? 2 : 1;
  };
  // A write that always saves the draft ignores the date of publishing.
  const isIgnored = (name: string): boolean =>
    Boolean(resource.update?.savesDraft) && folded(name) === 'publishedat';
  return [
    ...own.filter(({ name }) => !children.some((child) => child.name === name)),
    ...children.map((child) => ({ ...child, readable: true })),
  ]
    .map((field) => (isIgnored(field.name) ? { ...field, isPlumbing: true } : field))
    .sort((a, b) => rankOf(a) - rankOf(b));
}

/** The values that such a form opens with. */
export function recordFormValues(model: Model, resource: Resource, row: Row): Row {
  const { name = '', relation } = translationsOf(model, resource) ?? {};
  return {
    ...formValues(model, resource, 'update', row),
    ...only(row, (field) => relation !== undefined && field === name),
  };
}

/** What a record starts with that is made from a parent's list. */
export function valuesFromParent(model: Model, parent: Parent | undefined): Variables {
  if (!parent) return {};
  const { relation } = relationOf(model, parent);
  const name = relation.inverse ?? relation.opposite;
  const field = recordFormFields(model, collectionAt(model, relation), 'create').find(
    (one) => one.name === name,
  );
  const reference = { key: parent.key, label: null };
  if (field?.type.kind === 'relation') return { [field.name]: reference };
  return field && isRelationList(field) ? { [field.name]: [reference] } : {};
}

function positionOf(resource: Resource): string | undefined {
  return isCollection(resource) ? resource.positionField : undefined;
}

function isStamp(name: string): boolean {
  return isCreationStamp(name) || isExpectedToMove(name);
}
