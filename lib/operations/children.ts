import { holdsNothingElse } from '@/lib/model/infer/joins';
import { relationLabel } from '@/lib/model/joinTables';
import { findRelation } from '@/lib/model/lookup';
import type { Collection, Model, Relation } from '@/lib/model/types';
import type { WriteField } from '@/lib/model/writeTypes';
import { itemsOf } from '@/lib/values/formValues';
import type { Variables } from '@/lib/values/json';
import { isSameValue, only, own } from '@/lib/values/json';
import type { InputField, ValueType } from '@/lib/values/valueType';
import type { Address } from './address';
import { collectionAt, inheritedVariant } from './address';
import { checkReference, checkReferences } from './checkReferences';
import type { Reader } from './execute';
import { documentFields, fieldsOfWrite, isLabelledReference } from './form';
import { relationOf } from './listSource';
import type { Plan, Refusal } from './plan';
import type { PreparedWrite } from './prepareLinks';
import { canLink, linkedCollectionOf, prepared } from './prepareLinks';
import { prepareCreate } from './prepareWrite';
import type { Parent } from './view';

export type Children = NonNullable<Plan['children']>;

/** What a row that is made for a parent asks for. Undefined if the API cannot make one. */
export function childFields(model: Model, relation: Relation): InputField[] | undefined {
  const rows = collectionAt(model, relation);
  const fields = fieldsOfWrite(rows, 'create');
  const toParent = fields.find(({ name, referenceKey }) => name === relation.inverse && referenceKey);
  if (!toParent) return undefined;
  const isAsked = (name: string): boolean =>
    fields.some(
      (field) => field.name === name && !isSameValue(field.at, toParent.at) && !isAutomatic(rows, field),
    );
  return documentFields(model, rows, 'create').filter(({ name }) => isAsked(name));
}

/** The inputs for the relations that a new record can be given right after its create. */
export function childrenInputs(model: Model, collection: Collection): InputField[] {
  const isFirst = ({ collection: id, inverse }: Relation, index: number): boolean =>
    !inverse ||
    collection.relations.findIndex((other) => other.collection === id && other.inverse === inverse) === index;
  return collection.relations.filter(isFirst).flatMap((relation) => {
    const item = itemTypeOf(model, collection, relation);
    return item
      ? {
          name: relation.name,
          label: relationLabel(model, relation),
          type: { kind: 'list', item, nullable: true },
        }
      : [];
  });
}

/** Parts a new record's values into those of its create and those that follow it. */
export function splitChildren(
  collection: Collection,
  values: Variables,
): { values: Variables; children: Children } {
  const isTaken = (name: string): boolean => {
    const field = collection.create?.fields.find((other) => other.name === name);
    return field !== undefined && (!field.referenceKey || itemsOf(values[name]).every(isLabelledReference));
  };
  const names = Object.keys(values).filter((name) => findRelation(collection, name) && !isTaken(name));
  return {
    values: only(values, (name) => !names.includes(name)),
    children: Object.fromEntries(
      names.filter((name) => itemsOf(values[name]).length > 0).map((name) => [name, itemsOf(values[name])]),
    ),
  };
}

/** Looks up what the children refer to, so that nothing is created that is known to end halfway. */
export async function checkChildren(
  reader: Reader,
  holder: Omit<Address, 'key'>,
  children: Children,
): Promise<Refusal | undefined> {
  const { model } = reader;
  for (const relation of collectionAt(model, holder).relations) {
    const rows = collectionAt(model, relation);
    const linked = { name: relation.name, collection: linkedCollectionOf(model, relation) };
    for (const item of own(children, relation.name) ?? []) {
      const checked = isLabelledReference(item)
        ? await checkReference(reader, holder, linked, item, {})
        : await checkReferences(
            reader,
            { ...holder, collection: rows.id },
            fieldsOfWrite(rows, 'create'),
            item as Variables,
            {},
          );
      if (!checked.ok) return { ...checked, fields: [relation.name] };
    }
  }
  return undefined;
}

/** Plans one row for a parent. `position` counts from 1, for rows that hold their order. */
export async function prepareChild(
  reader: Reader,
  parent: Parent,
  given: Variables,
  position?: number,
): Promise<PreparedWrite | Refusal> {
  const { relation } = relationOf(reader.model, parent);
  const rows = collectionAt(reader.model, relation);
  const values = { ...given, [relation.inverse ?? '']: { key: parent.key, label: null } };
  const place = rows.create?.fields.find(({ name }) => name === rows.positionField);
  const placed = place && position ? { ...values, [place.name]: position } : values;
  return prepared(await prepareCreate(reader, rows, inheritedVariant(rows, parent.variant), placed), null);
}

function itemTypeOf(model: Model, collection: Collection, relation: Relation): ValueType | undefined {
  const rows = collectionAt(model, relation);
  const ownInput = collection.create?.fields.find(({ name }) => name === relation.name);
  const cannotStandAlone = rows.create?.fields.some(
    ({ name, type }) => name === relation.inverse && !type.nullable,
  );
  if (ownInput && (ownInput.alwaysSent || !ownInput.referenceKey || !cannotStandAlone)) return undefined;

  const isLink = relation.joinsTo ? holdsNothingElse(rows) : !relation.inverse;
  if (isLink)
    return canLink(model, relation, 'link') && !isTakenElsewhere(collection, relation)
      ? { kind: 'relation', collection: linkedCollectionOf(model, relation), nullable: false }
      : undefined;
  const fields = childFields(model, relation);
  return (
    fields && { kind: 'object', name: rows.singularName, nullable: false, shape: { fields, oneOf: false } }
  );
}

/** Two fields can show one relation, of which the create takes one. */
function isTakenElsewhere({ create, relations }: Collection, { collection, opposite }: Relation): boolean {
  return relations.some(
    (other) =>
      opposite &&
      other.collection === collection &&
      other.opposite === opposite &&
      create?.fields.some(({ name }) => name === other.name),
  );
}

/** A key that the server or `planCreate` makes, or the row's place in its list. */
function isAutomatic({ key, positionField }: Collection, { name, type, alwaysSent }: WriteField): boolean {
  const isOwnKey = key.join() === name && type.kind !== 'relation';
  return name === positionField || (isOwnKey && (!alwaysSent || type.kind === 'uuid'));
}
