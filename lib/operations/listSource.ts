import { findCollection } from '@/lib/model/lookup';
import { merged, withSlots } from '@/lib/model/places';
import { plainRelationName } from '@/lib/model/plainRelationName';
import type { Collection, Model, NestedListUse, Path, Relation, StoredList } from '@/lib/model/types';
import { own, type Variables } from '@/lib/values/json';
import type { Address, Variant } from './address';
import { callValues, inheritedVariant } from './address';
import { type SpelledCriteria, spellCriteria } from './criteria';
import type { Step } from './document';
import { ReadFailure } from './execute';
import { scopeOfList } from './filters/scope';
import { spellFilter } from './filters/spellFilter';
import { leavesOutDrafts, withDrafts } from './hiddenDrafts';
import { keyOf } from './rows';
import type { Criteria, Filter, Parent, View } from './view';

/** The list that a view's rows come from, with its criteria spelled. */
export interface ListSource extends SpelledCriteria {
  list: StoredList;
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

/** True if the view lacks drafts, as its list cannot be asked for them along with the rest. */
export function hidesDrafts(model: Model, collection: Collection, view: View): boolean {
  const { list, variables } = listSourceOf(model, collection, view);
  return leavesOutDrafts(list, variables);
}

/** The required list arguments that a view has no value for yet. */
export function missingArguments(collection: Collection, view: View): string[] {
  const names = view.parent ? [] : collection.list.requiredArguments.map(({ name }) => name);
  return names.filter((name) => (own(view.arguments, name) ?? null) === null);
}

/** The variant of a view's rows, as far as they do not say it themselves. */
export function variantOfView(collection: Collection, view: View): Variant {
  const filtered = collection.variants.flatMap(({ name, field }) => {
    const [value] = (view.filters ?? []).flatMap((filter) =>
      'value' in filter && filter.field === field && filter.operator === 'equals' ? [filter.value] : [],
    );
    return value === undefined ? [] : [[name, value]];
  });
  const inherited = inheritedVariant(collection, view.parent?.variant ?? {});
  return { ...inherited, ...view.arguments, ...Object.fromEntries(filtered) };
}

export function listSourceOf(model: Model, collection: Collection, view: View): ListSource {
  if (!view.parent) return sourceFrom(model, collection, collection.list, view.arguments ?? {}, view);

  const { owner, relation } = relationOf(model, view.parent);
  const ownerStep = relation.list && stepToRecord(owner, view.parent);
  const nested = relation.list && nestedListOf(model, collection, relation.list);
  if (nested && ownerStep) return { ...sourceFrom(model, collection, nested, {}, view), outer: [ownerStep] };

  const value = { key: view.parent.key, label: null };
  const filter: Filter = { field: relation.inverse ?? '', operator: 'equals', value };
  const related = spellFilter(
    model,
    scopeOfList(model, collection.list),
    variantOfView(collection, view),
    filter,
  );
  if (!related) {
    throw new ReadFailure(`This API has no way to read the ${relation.name} of one ${owner.singularName}.`);
  }
  return sourceFrom(model, collection, collection.list, related, view);
}

export function relationOf(model: Model, parent: Parent): { owner: Collection; relation: Relation } {
  const owner = findCollection(model, parent.collection);
  const relation =
    owner?.relations.find(({ name }) => name === parent.relation) ??
    // A saved view can name a relation by its other spelling.
    owner?.relations.find(({ name }) => plainRelationName(name) === plainRelationName(parent.relation));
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

function sourceFrom(
  model: Model,
  collection: Collection,
  list: StoredList,
  given: Variables,
  view: View,
): ListSource {
  const spelled = spellCriteria(model, collection, list, merged(list.call.constants, given), view);
  return {
    ...spelled,
    list,
    outer: [],
    variables: withDrafts(list, spelled.variables, spelled.server.filters),
  };
}

function nestedListOf(model: Model, rows: Collection, [path, index]: NestedListUse): StoredList | undefined {
  const list = model.nestedLists[index];
  if (!list) return undefined;
  const sorting = list.sorting === 'as its collection' ? rows.list.sorting : list.sorting;
  return { ...list, call: { ...list.call, path }, sorting };
}

/** A call that gives one record as the row's own type, so that its lists can be selected. */
function stepToRecord(collection: Collection, { key, variant }: Address): Step | undefined {
  for (const { call, key: slots, row } of collection.getters) {
    const values = withSlots(callValues(call, variant), slots, key);
    if (values && !row.only) return { call, values, into: row.at };
  }
  return undefined;
}
