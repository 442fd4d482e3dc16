import { wordsOf } from '@/lib/values/words';
import { isExpectedToMove, isIdName, nounOf, nounOfName } from '../names';
import type { Collection, Field, Relation } from '../types';

/** Marks the relations whose rows only join two records. Those rows are made and deleted, and never moved. */
export function withJoins(collections: Collection[]): Collection[] {
  const byId = new Map(collections.map((collection) => [collection.id, collection]));

  function marked(parent: Collection, relation: Relation): Relation {
    const rows = byId.get(relation.collection);
    const ends = rows?.fields.filter(({ type }) => type.kind === 'relation') ?? [];
    const targetOf = ({ type }: Field): Collection | undefined =>
      type.kind === 'relation' ? byId.get(type.collection) : undefined;
    const [near, alsoNear] = ends.filter((end) =>
      relation.inverse ? end.name === relation.inverse : targetOf(end)?.typeName === parent.typeName,
    );
    const far = ends.find((end) => end !== near);
    const other = far && targetOf(far);
    if (!rows || !near || alsoNear || !far || !other || ends.length !== 2) return relation;
    if (!holdsNothingElse(rows) && !isNamedAfterBoth(rows, parent, other)) return relation;
    return { ...relation, inverse: near.name, joinsTo: far.name, link: undefined, unlink: undefined };
  }

  return collections.map((parent) => ({
    ...parent,
    relations: parent.relations.map((relation) => marked(parent, relation)),
  }));
}

/** True if rows have no values of their own beside their relations. */
export function holdsNothingElse({ fields, key, positionField, relations }: Collection): boolean {
  const isBookkeeping = ({ name, type, foreignKeyOf }: Field): boolean =>
    type.kind === 'relation' ||
    foreignKeyOf !== undefined ||
    key.includes(name) ||
    isIdName(name) ||
    name === positionField ||
    isExpectedToMove(name) ||
    wordsOf(name).includes('created');
  return relations.length === 0 && fields.every(isBookkeeping);
}

function isNamedAfterBoth({ typeName, relations }: Collection, ...ends: Collection[]): boolean {
  const [first = '', second = ''] = ends.map((end) => nounOfName(end.typeName));
  const noun = nounOf(wordsOf(typeName).filter((word) => !/^(on|to|has|and|link|links|join)$/.test(word)));
  return relations.length === 0 && [first + second, second + first].includes(noun);
}
