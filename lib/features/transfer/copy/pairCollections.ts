import { findRelation } from '@/lib/model/lookup';
import { plainRelationName } from '@/lib/model/plainRelationName';
import type { Collection, Model, Relation } from '@/lib/model/types';
import type { Variant } from '@/lib/operations/address';
import { collectionAt, inheritedVariant } from '@/lib/operations/address';
import { invalidInput } from '@/lib/values/failure';
import { only } from '@/lib/values/json';
import { canMatchBy } from '../import/importFields';
import { simplified } from '../read/sheet';
import type { FieldPair, PairedFields } from './pairFields';
import { copyableFields, pairFields, referredCollectionOf } from './pairFields';
import type { CopyEnd, CopyRequest } from './request';

/** A collection of the source, and the one on the target that takes its records. */
export interface CollectionPair extends PairedFields {
  from: CopyEnd;
  to: CopyEnd;
  match?: FieldPair;
  /** The relations, to one record or to many, whose records are copied along with its own. */
  followed: string[];
}

/** By the id of the source's collection, the first being the one that was asked for. Ids can share a pair. */
export type CollectionPairs = Map<string, CollectionPair>;

/** Pairs the collection, those that it is asked to bring along, and all that any of them refers to. */
export function pairCollections(
  request: Pick<CopyRequest, 'from' | 'to' | 'follow' | 'choicesFor'>,
): CollectionPairs {
  const { from, to } = request;
  const followed = followedRelations(from.model, from.collection, request.follow);
  const pairs: CollectionPairs = new Map();

  function add(source: Collection, target: Collection): void {
    // Two lists of one type can give the same record, which must not be copied twice.
    const earlier = [...pairs.values()].find((pair) => pair.from.collection.typeName === source.typeName);
    if (earlier && earlier.to.collection.typeName !== target.typeName)
      throw invalidInput(
        `${source.name} would be copied to both ${earlier.to.collection.name} and ${target.name}. Leave out one of the fields that refer to it.`,
      );
    if (earlier) return void pairs.set(source.id, earlier);

    const choices = request.choicesFor(source);
    const names = followed.get(source.id) ?? [];
    const relations = names.flatMap((name) => findRelation(source, name) ?? []);
    const paired = pairFields(
      source,
      target,
      choices,
      relations.filter(({ inverse }) => !inverse).map(asListField),
    );
    const match = paired.fields.find(({ name }) => name === choices.match);
    if (choices.match && !(match && canMatchBy(match.target)))
      throw invalidInput(
        `${source.name} cannot be matched by ${choices.match}. Choose a plain field that both hosts have, and that is copied.`,
      );
    pairs.set(source.id, {
      ...paired,
      match,
      followed: names,
      from: endAt(from, source),
      to: endAt(to, target),
    });

    for (const { refers } of paired.fields) {
      if (refers)
        add(
          collectionAt(from.model, { collection: refers.from }),
          collectionAt(to.model, { collection: refers.to }),
        );
    }
    for (const relation of relations) {
      const rows = collectionAt(from.model, relation);
      add(rows, pairs.get(rows.id)?.to.collection ?? counterpartOfRelation(to.model, target, relation, rows));
    }
  }
  add(from.collection, to.collection);
  return pairs;
}

/** The collection of another host that has this one's name. */
export function counterpartOf({ collections }: Model, source: Collection): Collection | undefined {
  const shown = collections.filter(({ hidden }) => !hidden);
  const sameIn = (part: 'id' | 'name' | 'typeName'): Collection | undefined => {
    const [only, another] = shown.filter((other) => simplified(other[part]) === simplified(source[part]));
    return another ? undefined : only;
  };
  return (
    collections.find(({ id }) => id === source.id) ?? sameIn('id') ?? sameIn('name') ?? sameIn('typeName')
  );
}

/** What holds of the source's variant on the target. A language means the same on both, and a project's id does not. */
export function variantThere({ variants }: Collection, variant: Variant): Variant {
  return only(variant, (name) => variants.some((part) => part.name === name && !part.isScope));
}

/** A collection's relations of both kinds, with the collection that each leads to. */
export function relationsOf(collection: Collection): { name: string; collection: string }[] {
  const toOne = copyableFields(collection).flatMap(({ name, type }) => {
    const far = referredCollectionOf(type);
    return far ? { name, collection: far } : [];
  });
  return [...collection.relations, ...toOne];
}

/** By collection. A name with no path is looked for in the collection, and then in those that were reached before. */
function followedRelations(model: Model, root: Collection, paths: string[]): Map<string, string[]> {
  const followed = new Map<string, string[]>([[root.id, []]]);
  const named = (owner: string, name: string): ReturnType<typeof relationsOf> => {
    const all = relationsOf(collectionAt(model, { collection: owner }));
    const alike = all.filter(
      (one) => simplified(plainRelationName(one.name)) === simplified(plainRelationName(name)),
    );
    return [...all.filter((one) => one.name === name), ...alike];
  };

  for (const path of paths) {
    let owners = [...followed.keys()];
    for (const name of path.split('.')) {
      const owner = owners.find((id) => named(id, name).length > 0);
      const [relation] = owner ? named(owner, name) : [];
      if (!owner || !relation) {
        const offered = owners.flatMap((id) =>
          relationsOf(collectionAt(model, { collection: id })).map((one) => one.name),
        );
        throw invalidInput(
          `There is no relation ${name} to follow. There are: ${[...new Set(offered)].join(', ') || 'none'}.`,
        );
      }
      followed.set(owner, [...new Set([...(followed.get(owner) ?? []), relation.name])]);
      followed.set(relation.collection, followed.get(relation.collection) ?? []);
      owners = [relation.collection];
    }
  }
  return followed;
}

function counterpartOfRelation(
  model: Model,
  owner: Collection,
  { name }: Relation,
  rows: Collection,
): Collection {
  const relation = owner.relations.find(
    (other) => simplified(plainRelationName(other.name)) === simplified(plainRelationName(name)),
  );
  const found = relation ? collectionAt(model, relation) : counterpartOf(model, rows);
  if (!found)
    throw invalidInput(`The target has no collection for ${rows.name}, so ${name} cannot be followed.`);
  return found;
}

function asListField({ name, collection }: Relation): Pick<FieldPair, 'name' | 'type'> {
  return {
    name,
    type: { kind: 'list', nullable: false, item: { kind: 'relation', collection, nullable: false } },
  };
}

function endAt(end: CopyEnd, collection: Collection): CopyEnd {
  return collection === end.collection
    ? end
    : { ...end, collection, variant: inheritedVariant(collection, end.variant) };
}
