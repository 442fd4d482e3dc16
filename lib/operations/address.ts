import { findCollection, findResource, isCollection } from '@/lib/model/lookup';
import { asScalar, withValue } from '@/lib/model/places';
import type { Call, Collection, Model, Resource, Singleton } from '@/lib/model/types';
import { humanise } from '@/lib/values/humanise';
import type { Json, JsonObject, Variables } from '@/lib/values/json';
import { only, own } from '@/lib/values/json';
import type { Reference } from '@/lib/values/valueType';
import { ReadFailure } from './execute';
import type { Key, Row } from './rows';
import { keyOf, keyText, plainTextOf, variantIn } from './rows';

/** The values, by argument, that a record needs beside its key: its language, or the project that lists it. */
export type Variant = JsonObject;

/** All that it takes to name one record. Every read and every write of a record goes by it. */
export interface Address {
  /** The id of a collection or a singleton. */
  collection: string;
  /** Empty for a singleton. */
  key: Key;
  variant: Variant;
}

/** A record's values, with the address that they were read from. */
export interface AddressedRow {
  address: Address;
  row: Row;
}

/** The address of a row that was read under `variant`. Null unless the row has its whole key. */
export function addressOf(resource: Resource, row: Row, variant: Variant): Address | null {
  const key = isCollection(resource) ? keyOf(resource, row) : {};
  return key && { collection: resource.id, key, variant: { ...variant, ...variantIn(resource, row) } };
}

/** The address of a record that another refers to. It is in the other's language, unless it says otherwise. */
export function addressOfReference(collection: Collection, reference: Reference, from: Variant): Address {
  const variant = { ...inheritedVariant(collection, from), ...reference.variant };
  return { collection: collection.id, key: reference.key, variant };
}

/** The parts of another record's variant that a resource has too. */
export function inheritedVariant({ variants }: Resource, from: Variant): Variant {
  return only(from, (name) => variants.some((variant) => variant.name === name));
}

/** Equal for addresses of the same record. */
export function addressText({ collection, key, variant }: Address): string {
  return `${collection}/${keyText(key)}/${variantText(variant)}`;
}

export function variantText(variant: Variant): string {
  if (Object.keys(variant).length === 0) return '[]';
  return JSON.stringify(
    Object.keys(variant)
      .sort()
      .map((name) => [name, plainTextOf(variant[name])]),
  );
}

/** Tells apart the rows of one list, in which a key can stand once for each language. Null with no whole key. */
export function rowIdOf(resource: Resource, row: Row): string | null {
  const address = addressOf(resource, row, {});
  return address && addressText(address);
}

/** False for a row of another variant, which some servers give in place of one that is missing. */
export function isInVariant(resource: Resource, row: Row, variant: Variant): boolean {
  const spelled = (value: Json | undefined): string | undefined => plainTextOf(value)?.toLowerCase();
  return Object.entries(variantIn(resource, row)).every(([name, value]) => {
    const wanted = own(variant, name) ?? null;
    return wanted === null || [wanted].flat().some((one) => spelled(one) === spelled(value));
  });
}

/** The parts of a variant that the server has a default for, such as the language. */
export function chosenParts({ variants }: Resource, variant: Variant): string[] {
  return variants.flatMap(({ name, isScope }) =>
    isScope || (own(variant, name) ?? null) === null ? [] : name,
  );
}

/** The same record in the server's default variant. */
export function defaultAddress(resource: Resource, address: Address): Address {
  const chosen = chosenParts(resource, address.variant);
  return { ...address, variant: only(address.variant, (name) => !chosen.includes(name)) };
}

/** "locale de" */
export function describeVariant(resource: Resource, variant: Variant): string {
  return chosenParts(resource, variant)
    .map((name) => `${humanise(name).toLowerCase()} ${plainTextOf(variant[name])}`)
    .join(', ');
}

/** A call's constants, with as much of a variant as the call takes. */
export function callValues({ constants, variant: slots = [] }: Call, variant: Variant): Variables {
  return slots.reduce<Variables>((values, { field, at, scalar }) => {
    const value = own(variant, field) ?? null;
    const place = Array.isArray(value) ? at.slice(0, -1) : at;
    return value === null ? values : withValue(values, place, asScalar(value, scalar));
  }, constants);
}

/** Throws if the schema no longer has it. */
export function resourceAt(
  model: Model,
  { collection }: Pick<Address, 'collection'>,
): Collection | Singleton {
  const resource = findResource(model, collection);
  if (!resource) throw new ReadFailure(`The schema has no collection ${collection}.`);
  return resource;
}

export function collectionAt(model: Model, { collection: id }: Pick<Address, 'collection'>): Collection {
  const collection = findCollection(model, id);
  if (!collection) throw new ReadFailure(`The schema has no collection ${id}.`);
  return collection;
}
