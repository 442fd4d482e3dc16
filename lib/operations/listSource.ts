import { findCollection } from '@/lib/model/lookup';
import { merged, withSlots } from '@/lib/model/places';
import type { Collection, List, Model, Path, Relation } from '@/lib/model/types';
import { own, type Variables } from '@/lib/values/json';
import type { Address, Variant } from './address';
import { callValues, inheritedVariant } from './address';
import { type SpelledCriteria, spellCriteria } from './criteria';
import type { Step } from './document';
import { ReadFailure } from './execute';
import { keyOf } from './rows';
import type { Criteria, Filter, Parent, View } from './view';

/** The list that a view's rows come from, with its criteria spelled. */
export interface ListSource extends SpelledCriteria {
  list: List;
  /** The call that reads the parent, for a list inside a record. */
  outer: Step[];
}

/** Which parts of a view the server does, and which are left for `refineRows` to do on the loaded rows. */
export function splitView(
  model: Model,
  collection: Collection,
  view: View,
): { server: Criteria; local: Criteria } {
  const { server, local } = listSourceOf(model, collection, view);
  return { server, local };
}

/** The required list arguments that a view has no value for yet. */
export function missingArguments(collection: Collection, view: View): string[] {
  const names = view.parent ? [] : collection.list.requiredArguments.map(({ name }) => name);
  return names.filter((name) => (own(view.arguments, name) ?? null) === null);
}

/** The variant of a view's rows, as far as they do not say it themselves. */
export function variantOfView(collection: Collection, view: View): Variant {
  const filtered = collection.variants.flatMap(({ name, field }) => {
    const value = view.filters?.find(
      (filter) => filter.field === field && filter.operator === 'equals',
    )?.value;
    return value === undefined ? [] : [[name, value]];
  });
  const inherited = inheritedVariant(collection, view.parent?.variant ?? {});
  return { ...inherited, ...view.arguments, ...Object.fromEntries(filtered) };
}

export function listSourceOf(model: Model, collection: Collection, view: View): ListSource {
  if (!view.parent) return sourceFrom(collection, collection.list, view.arguments ?? {}, view);

  const { owner, relation } = relationOf(model, view.parent);
  const ownerStep = relation.list && stepToRecord(owner, view.parent);
  if (relation.list && ownerStep) {
    return { ...sourceFrom(collection, relation.list, {}, view), outer: [ownerStep] };
  }

  const value = { key: view.parent.key, label: null };
  const filters: Filter[] = [{ field: relation.inverse ?? '', operator: 'equals', value }];
  const related = spellCriteria(collection, collection.list, variantOfView(collection, view), { filters });
  if (related.local.filters.length > 0) {
    throw new ReadFailure(`This API has no way to read the ${relation.name} of one ${owner.singularName}.`);
  }
  return sourceFrom(collection, collection.list, related.variables, view);
}

export function relationOf(model: Model, parent: Parent): { owner: Collection; relation: Relation } {
  const owner = findCollection(model, parent.collection);
  const relation = owner?.relations.find(({ name }) => name === parent.relation);
  if (!owner || !relation) {
    throw new ReadFailure(`The schema has no relation ${parent.relation} on ${parent.collection}.`);
  }
  if (!keyOf(owner, parent.key)) throw new ReadFailure(`This ${owner.singularName} has no complete key.`);
  return { owner, relation };
}

/** From the root of an answer to that of the last step. */
export function pathThrough(steps: Step[]): Path {
  return steps.flatMap(({ call, into = [] }) => [...call.path, ...into]);
}

function sourceFrom(collection: Collection, list: List, given: Variables, view: View): ListSource {
  return { list, outer: [], ...spellCriteria(collection, list, merged(list.call.constants, given), view) };
}

/** A call that gives one record as the row's own type, so that its lists can be selected. */
function stepToRecord(collection: Collection, { key, variant }: Address): Step | undefined {
  for (const { call, key: slots, row } of collection.getters) {
    const values = withSlots(callValues(call, variant), slots, key);
    if (values && !row.only) return { call, values, into: row.at };
  }
  return undefined;
}
