import { findField, findRelation, isCollection } from '@/lib/model/lookup';
import { nounOfName } from '@/lib/model/names';
import type { Collection, Resource, WriteField } from '@/lib/model/types';
import type { Json, Value, Variables } from '@/lib/values/json';
import { only, own } from '@/lib/values/json';
import { describeKey, isReference } from '@/lib/values/reference';
import type { InputField, Reference } from '@/lib/values/valueType';
import type { Address } from './address';
import { addressOfReference, addressText, collectionAt, resourceAt } from './address';
import type { Reader } from './execute';
import { unlessUnreadable } from './execute';
import { loadRecord } from './loadRecord';
import type { Assurances, Refusal } from './plan';
import { refuse, refuseRisk } from './plan';
import type { Key } from './rows';
import { keyText, referenceTo } from './rows';

/** A record that is to refer to others. One that is new has no key yet. */
type Holder = Pick<Address, 'collection' | 'variant'> & { key?: Key };

/**
 * Looks up each record that `values` newly refer to. Gives the values with whatever an input needs of those records,
 * or refuses where one does not exist, or would be taken from another record.
 */
export async function checkReferences(
  reader: Reader,
  holder: Holder,
  fields: WriteField[],
  values: Variables,
  assurances: Assurances,
): Promise<{ ok: true; values: Variables } | Refusal> {
  const resource = resourceAt(reader.model, holder);
  const completed = { ...values };
  for (const [name, value] of Object.entries(values)) {
    const field = fields.find((candidate) => candidate.name === name);
    const referred = field && referredBy(resource, field, value);
    if (!field || !referred) continue;

    const checked: Reference[] = [];
    for (const reference of referred.references) {
      const found = await checkReference(reader, holder, { ...field, ...referred }, reference, assurances);
      if (!found.ok) return found;
      checked.push(found.reference);
    }
    if (field.referenceKey) completed[name] = Array.isArray(value) ? checked : (checked[0] ?? null);
  }
  return { ok: true, values: completed };
}

/** The records that a value names: as references, or by a bare foreign key. */
export function referredBy(
  resource: Resource,
  { name, type }: InputField,
  value: Value,
): { collection: string; references: Reference[] } | undefined {
  const item = type.kind === 'list' ? type.item : type;
  if (item.kind === 'relation')
    return { collection: item.collection, references: [value].flat().filter(isReference) };

  const relation = findField(resource, findField(resource, name)?.foreignKeyOf ?? '');
  const [part] = relation?.reference?.key ?? [];
  if (relation?.type.kind !== 'relation' || !part || value === null || value instanceof Blob)
    return undefined;
  return {
    collection: relation.type.collection,
    references: [{ key: { [part.name]: value as Json }, label: null }],
  };
}

export function unknownReference(field: string, { singularName }: Collection, reference: Reference): Refusal {
  const message = `There is no ${singularName.toLowerCase()} ${describeKey(reference)}, so nothing was written.`;
  return refuse('unknownReference', message, [field]);
}

type Referrer = Pick<WriteField, 'name' | 'referenceKey' | 'mayCreate'> & { collection: string };

export async function checkReference(
  reader: Reader,
  holder: Holder,
  referrer: Referrer,
  reference: Reference,
  assurances: Assurances,
): Promise<{ ok: true; reference: Reference } | Refusal> {
  const target = collectionAt(reader.model, referrer);
  const address = addressOfReference(target, reference, holder.variant);
  const back = ownerFieldOf(resourceAt(reader.model, holder), referrer.name, target);
  const needed = (referrer.referenceKey ?? [])
    .map(({ field }) => field)
    .filter((name) => !target.key.includes(name));
  const fields = [
    ...needed,
    ...[back, target.firstNameField, target.labelField].filter((name) => name !== undefined),
  ];

  const id = `${referrer.name}/${addressText(address)}`;
  const remembered = back ? undefined : assurances.existing?.get(id);
  const row = remembered ?? (await loadRecord(reader, address, { fields }).catch(unlessUnreadable))?.row;
  if (row === null) return unknownReference(referrer.name, target, reference);
  if (row === undefined) {
    // The server judges a key that we may not read, unless it would answer a wrong one with a new record.
    const message = `The ${target.singularName.toLowerCase()} ${describeKey(reference)} could not be looked up, and the API would create one that does not exist.`;
    return referrer.mayCreate
      ? refuse('unknownReference', message, [referrer.name])
      : { ok: true, reference };
  }
  assurances.existing?.set(id, row);

  const owner = back && own(row, back);
  if (isReference(owner) && keyText(owner.key) !== keyText(holder.key ?? {})) {
    const refusal = refuseTakeover(referenceTo(target, row) ?? reference, owner, referrer.name, assurances);
    if (refusal) return refusal;
  }
  return {
    ok: true,
    reference:
      needed.length > 0 ? { ...reference, fields: only(row, (name) => needed.includes(name)) } : reference,
  };
}

export function refuseTakeover(
  taken: Reference,
  owner: Reference,
  field: string,
  assurances: Assurances,
): Refusal | undefined {
  const [what, whose] = [taken, owner].map((reference) => reference.label || describeKey(reference));
  return refuseRisk(
    'takesOver',
    `“${what}” belongs to “${whose}”, and would be taken from there.`,
    [field],
    assurances,
  );
}

/** The field in which the other record names its one owner: across a one-to-many or a one-to-one relation. */
function ownerFieldOf(resource: Resource, name: string, target: Collection): string | undefined {
  const relation = findRelation(resource, name);
  const backs = target.fields.filter(
    ({ type }) => type.kind === 'relation' && type.collection === resource.id,
  );
  const [back, another] = backs;
  if (relation) return relation.inverse ?? (relation.opposite || another ? undefined : back?.name);

  const isListed = ({ relations }: Collection, id: string): boolean =>
    relations.some((other) => other.list && other.collection === id);
  const isNamedAfter = (field: string, { typeName }: Resource): boolean =>
    nounOfName(typeName).endsWith(nounOfName(field));
  const isOneToOne =
    back &&
    !another &&
    target.id !== resource.id &&
    isCollection(resource) &&
    !isListed(target, resource.id) &&
    !isListed(resource, target.id) &&
    isNamedAfter(name, target) &&
    isNamedAfter(back.name, resource);
  return isOneToOne ? back.name : undefined;
}
