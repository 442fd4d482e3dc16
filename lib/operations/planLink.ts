import { findRelation } from '@/lib/model/lookup';
import { withValue } from '@/lib/model/places';
import type { Model } from '@/lib/model/types';
import type { Variables } from '@/lib/values/json';
import { isSameValue, own } from '@/lib/values/json';
import { identityOf, isReference } from '@/lib/values/reference';
import type { Reference } from '@/lib/values/valueType';
import type { AddressedRow } from './address';
import { collectionAt } from './address';
import type { Assurances, Plan, Refusal } from './plan';
import { refuse } from './plan';
import { spellWrite } from './safeguards';
import { planOf, spellReferences } from './writeValues';

export interface LinkChange {
  kind: 'link' | 'unlink';
  relation: string;
  references: Reference[];
  /** The list as it once was. A record that is linked again goes back to its place in that. */
  earlier?: Reference[];
}

/**
 * Plans adding records to a to-many relation of `current`, or taking them out. The records themselves stay. Where
 * the API replaces the whole list, `current` must hold it.
 */
export function planLink(
  model: Model,
  current: AddressedRow,
  change: LinkChange,
  assurances: Assurances = {},
): Plan | Refusal {
  const { kind, relation, references } = change;
  const collection = collectionAt(model, current.address);
  const linker = findRelation(collection, relation)?.[kind];
  const write = linker?.mutation ?? collection.update;
  if (!linker || !write) return refuse('unsupported', `The API has no safe way to ${kind} ${relation}.`);
  if (references.length === 0) return refuse('unchanged', 'No records were chosen.');

  let listed = references;
  if (linker.replaces) {
    const before = referencesIn(current.row, relation);
    if (!before) {
      const message = `The API replaces all of ${relation} at once, and not all of it could be loaded.`;
      return refuse('partlyLoaded', message, [relation]);
    }
    listed = kind === 'link' ? withAdded(before, change) : without(before, references);
    if (listed.length === before.length) return refuse('unchanged', 'Nothing has changed.');
  }
  const items = spellReferences(listed, linker.key);
  if (!items) return refuse('noKey', `One of the records to ${kind} has no complete key.`, [relation]);

  const others = { ...write, fields: write.fields.filter(({ at }) => !isSameValue(at, linker.at)) };
  const written = spellWrite(model, others, current, {}, assurances);
  if (!written.ok) return written;
  const variables = withValue(written.variables, linker.at, items);
  return planOf(kind, collection, write, { ...current, variables, values: { [relation]: references } });
}

/** A to-many relation of a row that was read with it. */
export function referencesIn(values: Variables, relation: string): Reference[] | undefined {
  const list = own(values, relation);
  return Array.isArray(list) ? list.flatMap((item) => (isReference(item) ? [item] : [])) : undefined;
}

export function without(references: Reference[], unwanted: Reference[]): Reference[] {
  const keys = new Set(unwanted.map(identityOf));
  return references.filter((reference) => !keys.has(identityOf(reference)));
}

function withAdded(list: Reference[], { references, earlier = [] }: LinkChange): Reference[] {
  const order = earlier.map(identityOf);
  return without(references, list).reduce((all, added) => {
    const place = order.indexOf(identityOf(added));
    const next = place === -1 ? -1 : all.findIndex((other) => order.indexOf(identityOf(other)) > place);
    return all.toSpliced(next === -1 ? all.length : next, 0, added);
  }, list);
}
