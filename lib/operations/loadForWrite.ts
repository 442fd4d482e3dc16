import { findRelation } from '@/lib/model/lookup';
import type { Collection, Field, Model, Relation } from '@/lib/model/types';
import type { Address, AddressedRow } from './address';
import { addressOf, collectionAt, resourceAt } from './address';
import type { Reader } from './execute';
import { unlessUnreadable } from './execute';
import { isRelationList } from './form';
import { loadRecord } from './loadRecord';
import { loadAllRelated } from './loadRelated';
import type { Row } from './rows';
import { isResent } from './safeguards';

/** A relation that a write does not send is watched only if it is no longer than this. */
const MAX_WATCHED_LINKS = 1000;

/**
 * A record as a write must know it: with the to-many relations that its update takes, as lists of references.
 * Its address is completed from the row. Null if it is gone.
 */
export async function loadForWrite(
  reader: Reader,
  address: Address,
  known: Row = {},
  relations: string[] = [],
): Promise<AddressedRow | null> {
  const resource = resourceAt(reader.model, address);
  const { row } = await loadRecord(reader, address, { known });
  const whole = row && addressOf(resource, row, address.variant);
  if (!row || !whole) return null;

  const { update } = resource;
  const limits = new Map<string, number | undefined>();
  for (const field of update?.fields.filter(({ name }) => findRelation(resource, name)) ?? []) {
    const isSent = update && isResent(update, field);
    // Of a list that could not be written back, one page shows whether a write has emptied it.
    limits.set(field.name, field.readable ? (isSent ? undefined : MAX_WATCHED_LINKS) : 0);
  }
  for (const name of relations) {
    const { link, unlink } = findRelation(resource, name) ?? {};
    limits.set(name, link?.replaces || unlink?.replaces ? undefined : MAX_WATCHED_LINKS);
  }

  const lists = [...limits].map(async ([relation, limit]) => {
    const list = await loadAllRelated(reader, { ...whole, relation }, limit).catch(unlessUnreadable);
    return list && (list.complete || limit === 0) ? [[relation, list.references]] : [];
  });
  return { address: whole, row: { ...row, ...Object.fromEntries((await Promise.all(lists)).flat()) } };
}

/** A record with all that a copy of it can be given. */
export function loadForCopy(reader: Reader, address: Address, known: Row = {}): Promise<AddressedRow | null> {
  return loadForWrite(
    reader,
    address,
    known,
    copyableRelations(reader.model, collectionAt(reader.model, address)),
  );
}

/** The many-to-many relations that a copy of a record can be given. Any other would be taken from the original. */
export function copyableRelations(model: Model, collection: Collection): string[] {
  const isShared = (relation: Relation): boolean => {
    const { fields, variants } = collectionAt(model, relation);
    // A list of keys could not say which of the other records' languages it means.
    if (variants.some(({ name, field }) => field && !collection.variants.some((own) => own.name === name)))
      return false;
    const pointsBack = ({ type }: Field): boolean =>
      type.kind === 'relation' && type.collection === collection.id;
    return relation.opposite !== undefined || !(relation.inverse || fields.some(pointsBack));
  };
  return (collection.create?.fields ?? [])
    .filter(
      (field) => isRelationList(field) && [findRelation(collection, field.name) ?? []].flat().some(isShared),
    )
    .map(({ name }) => name);
}
