import { type GraphQLNamedType, isAbstractType } from 'graphql';
import { memoised } from '@/lib/values/memo';
import type { Selection } from '../types';
import {
  conditionOn,
  fieldsOf,
  isDeprecated,
  isLeaf,
  type OutputField,
  plainFieldsOf,
  typeOf,
} from './graph';
import { labelFieldOf } from './label';
import { rowShapeOf } from './rowShape';

export const MAX_MEMBERS = 30;
export const MAX_UNION_TYPES = 20;

/** Enough to tell which record an object is. */
export const briefSelectionOf = memoised((type: GraphQLNamedType): Selection => {
  const shape = rowShapeOf(type);
  const names = [shape.id?.name, labelFieldOf(shape, [])];
  const leaves = leavesOf(type);
  const chosen = leaves.filter(({ name }) => names.includes(name));
  return orTypeName(
    type,
    (chosen.length > 0 ? chosen : leaves.slice(0, 3)).map(({ name }) => name),
  );
});

/** The plain values of an object. */
export const flatSelectionOf = memoised((type: GraphQLNamedType): Selection => {
  const names = leavesOf(type).map(({ name }) => name);
  const id = rowShapeOf(type).id?.name;
  return orTypeName(
    type,
    names.filter((name, index) => index < MAX_MEMBERS || name === id),
  );
});

/** Selects from some members of a union. */
export function unionSelection(
  members: readonly GraphQLNamedType[],
  all: readonly GraphQLNamedType[],
  fieldsToSelect: (member: GraphQLNamedType) => OutputField[],
): Selection {
  const fragments = members.slice(0, MAX_UNION_TYPES).flatMap((member): Selection => {
    const entries = fieldsToSelect(member).map((field): Selection[number] => {
      const head = headIn(member, all, field);
      return isLeaf(field) ? head : [head, flatSelectionOf(typeOf(field))];
    });
    return entries.length > 0 ? [[conditionOn(member), entries]] : [];
  });
  return ['__typename', ...fragments];
}

/** The values that an interface's implementations have beyond its own. */
export function implementationSelectionOf(
  type: GraphQLNamedType,
  all: readonly GraphQLNamedType[],
): Selection {
  const isShared = ({ name }: OutputField): boolean => fieldsOf(type).some((field) => field.name === name);
  return unionSelection(all, all, (member) =>
    leavesOf(member)
      .filter((field) => !isShared(field) && field.args.length === 0)
      .slice(0, MAX_MEMBERS),
  ).filter((entry) => entry !== '__typename');
}

/** A field that differs between a union's members cannot be selected under one name, so it gets an alias. */
export function headIn(
  member: GraphQLNamedType,
  all: readonly GraphQLNamedType[],
  field: OutputField,
): string {
  const differs = ({ name, type, args }: OutputField): boolean =>
    name === field.name && (String(type) !== String(field.type) || args.length + field.args.length > 0);
  const clashes = all.some((other) => other !== member && fieldsOf(other).some(differs));
  return clashes ? `${member.name}__${field.name}: ${field.name}` : field.name;
}

/** One selection with all that two have. */
export function mergeSelections(first: Selection, second: Selection): Selection {
  const entries = new Map<string, Selection[number]>();
  for (const entry of [...first, ...second]) {
    const head = typeof entry === 'string' ? entry : entry[0];
    const earlier = entries.get(head);
    const isMerged = Array.isArray(earlier) && Array.isArray(entry);
    entries.set(head, isMerged ? [head, mergeSelections(earlier[1], entry[1]), entry[2]] : entry);
  }
  return [...entries.values()];
}

export function leavesOf(type: GraphQLNamedType): OutputField[] {
  return plainFieldsOf(type).filter(
    (field) => isLeaf(field) && !isDeprecated(field) && field.name !== 'clientMutationId',
  );
}

function orTypeName(type: GraphQLNamedType, names: string[]): Selection {
  return names.length === 0 || isAbstractType(type) ? ['__typename', ...names] : names;
}
