import { type GraphQLSchema, isObjectType } from 'graphql';
import { indexed } from '@/lib/values/indexed';
import { own } from '@/lib/values/json';
import { memoised } from '@/lib/values/memo';
import type { Corrections } from '../corrections';
import { filterCatalogueOf } from '../read/filterCatalogue';
import type { KeyedRows, TypeContext } from '../rows/keyedRows';
import { layoutOf } from '../rows/rowLayout';
import { typeNounsOf } from '../schema/rowShape';
import { withoutPlaceholders } from '../schema/withoutPlaceholders';
import { type Collection, MODEL_VERSION, type Model, type StaleCorrection } from '../types';
import { actionsOf } from './actions';
import { type CollectionLookup, collectionOf } from './collection';
import { withJoins } from './joins';
import { type KeyedList, keyedListOf, listsByType } from './keyedList';
import { nestedListsOf, storedList } from './nestedLists';
import { withReverseRelations } from './relations';
import { indexSchema } from './schemaIndex';
import { singletonsOf } from './singletons';

/** Works out an API's collections, singletons and actions from its schema, with the user's corrections applied. */
export function inferModel(schema: GraphQLSchema, corrections: Corrections = {}): Model {
  const schemaIndex = indexSchema(withoutPlaceholders(schema));
  const all = schemaIndex.listQueries.map((listQuery) =>
    keyedListOf(listQuery, schemaIndex, own(corrections, listQuery.id) ?? {}),
  );
  const byType = listsByType(all);
  const targets = [...byType.values()].flatMap(([best]) => (best?.keyMembers.length ? best : []));
  const targetsByType = new Map(targets.map((target) => [target.shape.type, target]));

  const typeContext: TypeContext = { ...schemaIndex, targetOf: (type) => targetsByType.get(type) };
  const lookup: CollectionLookup = {
    layoutOf: memoised((target: KeyedRows) =>
      layoutOf(target, typeContext, own(corrections, target.id)?.kinds),
    ),
    targetNamed: targetFinder(targets),
  };
  const built = all.map((keyedList) => {
    const { collection, stale } = collectionOf(keyedList, schemaIndex, lookup);
    const isDuplicate = hasBetterList(keyedList, byType.get(keyedList.shape.type) ?? []);
    const hidden = keyedList.correction.hidden ?? isDuplicate;
    return { collection: { ...collection, list: storedList(collection.list), hidden }, stale };
  });
  const targetIds = new Set(targets.map(({ id }) => id));
  const collections = withJoins(
    withReverseRelations(withDistinctNames(built.map(({ collection }) => collection)), (id) =>
      targetIds.has(id),
    ),
  );
  const singletons = singletonsOf(schemaIndex, typeContext, lookup, corrections);
  const actions = actionsOf(schemaIndex, lookup);
  // Filters use enums, so they come before the named types.
  const filters = filterCatalogueOf(typeContext).table(lookup.layoutOf);

  return {
    version: MODEL_VERSION,
    filters,
    types: schemaIndex.types.namedTypes(),
    nestedLists: nestedListsOf(typeContext).stored(collections),
    collections,
    singletons,
    actions,
    keyFields: keyFieldsOf(targets),
    staleCorrections: [
      ...orphanedCorrections(corrections, [...all, ...singletons]),
      ...built.flatMap(({ stale }) => stale),
    ],
  };
}

/** Finds the collection that a noun means, unless it could mean two. */
function targetFinder(targets: KeyedList[]): CollectionLookup['targetNamed'] {
  const byTypeName = indexed(targets, ({ shape }) => typeNounsOf(shape.type).slice(0, 1));
  const byAnyName = indexed(targets, ({ nouns }) => nouns);
  return (noun) => {
    const [only, another] = byTypeName.get(noun) ?? byAnyName.get(noun) ?? [];
    return another ? undefined : only;
  };
}

/** `posts` and `postsConnection` give the same rows, and one of them is enough to show. */
function hasBetterList({ listQuery }: KeyedList, ofSameType: KeyedList[]): boolean {
  const nameOf = ({ path, nouns }: KeyedList['listQuery']): string =>
    [...path.slice(0, -1), nouns[0]].join('.');
  return ofSameType.find((other) => nameOf(other.listQuery) === nameOf(listQuery))?.listQuery !== listQuery;
}

function withDistinctNames(collections: Collection[]): Collection[] {
  const byName = indexed(collections, ({ name }) => [name]);
  return collections.map((collection) => {
    const namesakes = byName.get(collection.name) ?? [];
    const [keeper] = [...namesakes.filter(({ hidden }) => !hidden), ...namesakes];
    return keeper === collection
      ? collection
      : { ...collection, name: `${collection.name} (${collection.id})` };
  });
}

/** A cache can only key a type by fields that are directly on it. */
function keyFieldsOf(targets: KeyedList[]): Model['keyFields'] {
  const keyed = targets.filter(
    ({ shape, keyMembers }) => isObjectType(shape.type) && keyMembers.every(({ path }) => path.length === 1),
  );
  return Object.fromEntries(
    keyed.map(({ shape, keyMembers, variants }) => [
      shape.type.name,
      [...keyMembers, ...variants.flatMap(({ member }) => member ?? [])].map(({ name }) => name),
    ]),
  );
}

function orphanedCorrections(corrections: Corrections, all: { id: string }[]): StaleCorrection[] {
  const ids = new Set(all.map(({ id }) => id));
  return Object.keys(corrections)
    .filter((id) => !ids.has(id))
    .map((id) => ({ collection: id, part: 'collection', reason: `The schema no longer has a list ${id}.` }));
}
