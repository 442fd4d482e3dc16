import { type GraphQLSchema, isObjectType } from 'graphql';
import { indexed } from '@/lib/values/indexed';
import { own } from '@/lib/values/json';
import { memoised } from '@/lib/values/memo';
import type { Corrections } from '../corrections';
import type { Surroundings, Target } from '../rows/keyedRows';
import { tableOf } from '../rows/table';
import { typeNounsOf } from '../schema/rowShape';
import { withoutPlaceholders } from '../schema/withoutPlaceholders';
import { type Collection, MODEL_VERSION, type Model, type StaleCorrection } from '../types';
import { actionsOf } from './actions';
import { collectionOf, type Directory } from './collection';
import { type Identified, identify, listsByType } from './identify';
import { withJoins } from './joins';
import { withReverseRelations } from './relations';
import { singletonsOf } from './singletons';
import { surveyOf } from './survey';

/** Works out an API's collections, singletons and actions from its schema, with the user's corrections applied. */
export function inferModel(schema: GraphQLSchema, corrections: Corrections = {}): Model {
  const survey = surveyOf(withoutPlaceholders(schema));
  const all = survey.sites.map((site) => identify(site, survey, own(corrections, site.id) ?? {}));
  const byType = listsByType(all);
  const targets = [...byType.values()].flatMap(([best]) => (best?.keyMembers.length ? best : []));
  const targetsByType = new Map(targets.map((target) => [target.shape.type, target]));

  const around: Surroundings = { ...survey, targetOf: (type) => targetsByType.get(type) };
  const directory: Directory = {
    tableOf: memoised((target: Target) => tableOf(target, around, own(corrections, target.id)?.kinds)),
    targetNamed: targetFinder(targets),
  };
  const built = all.map((identified) => {
    const { collection, stale } = collectionOf(identified, survey, directory);
    const isTwin = hasBetterTwin(identified, byType.get(identified.shape.type) ?? []);
    return { collection: { ...collection, hidden: identified.correction.hidden ?? isTwin }, stale };
  });
  const targetIds = new Set(targets.map(({ id }) => id));
  const collections = withJoins(
    withReverseRelations(withDistinctNames(built.map(({ collection }) => collection)), (id) =>
      targetIds.has(id),
    ),
  );
  const singletons = singletonsOf(survey, around, directory, corrections);
  const actions = actionsOf(survey, directory);

  return {
    version: MODEL_VERSION,
    types: survey.types.namedTypes(),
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
function targetFinder(targets: Identified[]): Directory['targetNamed'] {
  const byTypeName = indexed(targets, ({ shape }) => typeNounsOf(shape.type).slice(0, 1));
  const byAnyName = indexed(targets, ({ nouns }) => nouns);
  return (noun) => {
    const [only, another] = byTypeName.get(noun) ?? byAnyName.get(noun) ?? [];
    return another ? undefined : only;
  };
}

/** `posts` and `postsConnection` give the same rows, and one of them is enough to show. */
function hasBetterTwin({ site }: Identified, ofSameType: Identified[]): boolean {
  const nameOf = ({ path, nouns }: Identified['site']): string => [...path.slice(0, -1), nouns[0]].join('.');
  return ofSameType.find((other) => nameOf(other.site) === nameOf(site))?.site !== site;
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
function keyFieldsOf(targets: Identified[]): Model['keyFields'] {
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
