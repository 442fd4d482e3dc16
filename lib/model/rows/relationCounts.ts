import { isNumberKind } from '@/lib/values/numbers';
import { folded } from '@/lib/values/words';
import { isDeprecated, isList, isSingleLeaf, type OutputField, plainFieldsOf, typeOf } from '../schema/graph';
import type { RowShape } from '../schema/rowShape';
import { plainKindOf } from '../schema/scalarKind';
import type { Path, Relation } from '../types';

/** The relations, each with the place where a row gives its size, if it has one beside the list. */
export function withCounts(relations: Relation[], shape: RowShape): Relation[] {
  return relations.map((relation) => {
    const countAt = countPathOf(relation.name, shape);
    return countAt ? { ...relation, countAt } : relation;
  });
}

function countPathOf(relation: string, shape: RowShape): Path | undefined {
  const ways: [beside: string, ...inside: string[]][] = [
    // Keystone
    [`${relation}Count`],
    // Prisma
    ['_count', relation],
    // Hasura
    [`${relation}Aggregate`, 'aggregate', 'count'],
    // Dgraph and Neo4j
    [`${relation}Aggregate`, 'count'],
    // Directus
    [`${relation}_func`, 'count'],
  ];
  for (const [beside, ...inside] of ways) {
    const member = shape.named(folded(beside));
    if (member && !member.recordOnly && leadsToNumber(member.field, inside))
      return [...member.path, ...inside];
  }
  return undefined;
}

function leadsToNumber(field: OutputField, [step, ...rest]: Path): boolean {
  if (isList(field) || isDeprecated(field)) return false;
  if (step === undefined) return isSingleLeaf(field) && isNumberKind(plainKindOf(typeOf(field).name));
  const inner = plainFieldsOf(typeOf(field)).find(({ name }) => name === step);
  return inner !== undefined && leadsToNumber(inner, rest);
}
