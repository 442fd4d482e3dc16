import {
  type GraphQLNamedType,
  isEqualType,
  isInterfaceType,
  isNonNullType,
  isObjectType,
  isUnionType,
} from 'graphql';
import { memoised } from '@/lib/values/memo';
import { folded, wordsOf } from '@/lib/values/words';
import { firstNamed, ID_NAMES, nounOf, trimmed } from '../names';
import type { ValueLocation } from '../types';
import { fieldsOf, isLeaf, isList, isSingleLeaf, type OutputField, plainFieldsOf, typeOf } from './graph';
import { plainKindOf } from './scalarKind';

/** PostGraphile has `rowId`, Strapi `documentId`, Parse `objectId`, and WPGraphQL `databaseId`. */
const TYPE_SUFFIX =
  /^(type|node|entity|dto|model|object|output|response|record|gql|graphql|graph|ql|schema|interface|list|item|summary|view|result|data)$/;
const MAX_UNION_FIELDS = 40;

/** One field of a row, once its wrappers are looked through. */
export interface Member extends ValueLocation {
  field: OutputField;
  /** It comes from the getter's type, which the list's rows do not have. */
  recordOnly?: boolean;
}

export interface RowShape {
  type: GraphQLNamedType;
  members: Member[];
  /** Finds a member by its name, or failing that by its name in another casing. */
  named: (name: string) => Member | undefined;
  /** The member that looks like the row's own id. */
  id?: Member;
  /** The member that is an opaque id among all the API's objects. It can be `id` too. */
  globalId?: Member;
}

export const rowShapeOf = memoised((type: GraphQLNamedType): RowShape => shapeFrom(type, membersOf(type)));

export function shapeFrom(type: GraphQLNamedType, members: Member[]): RowShape {
  const exact = new Map<string, Member>();
  const loose = new Map<string, Member>();
  for (const member of members.toReversed()) {
    exact.set(member.name, member);
    loose.set(folded(member.name), member);
  }
  const named = (name: string): Member | undefined => exact.get(name) ?? loose.get(folded(name));

  const leaves = members.filter(({ field }) => isSingleLeaf(field));
  const globalIdName = globalIdNameOf(type);
  const globalId = leaves.find(({ name }) => name === globalIdName);
  const ownNames = typeNounsOf(type).flatMap((noun) => [`${noun}id`, `${noun}uuid`]);
  const id =
    leaves.find(({ name }) => name === 'id') ??
    firstNamed(leaves, [...ID_NAMES, ...ownNames]) ??
    globalId ??
    soleIdTyped(leaves);
  return { type, members, named, id, globalId };
}

/** True for a type whose objects have an identity of their own. */
export const isEntity = memoised((type: GraphQLNamedType): boolean => {
  const fields = plainFieldsOf(type);
  // Most types can be told without working out their whole shape.
  if (fields.some((field) => field.name === 'id' && isSingleLeaf(field))) return true;
  const mayHaveId =
    isUnionType(type) || fields.some(({ name }) => /(id|pk|sys)$/i.test(name) && name !== 'clientMutationId');
  return mayHaveId && rowShapeOf(type).id !== undefined;
});

/** True for a name such as `authorId`, which may well be another record's. */
export function endsInId(name: string): boolean {
  return /^(id|uuid|pk)$/.test(wordsOf(name).at(-1) ?? '');
}

export function isNullable({ field, members }: Member): boolean {
  return members !== undefined || !isNonNullType(field.type);
}

/** What a type's name calls its rows: the whole name, then without each suffix that frameworks add. */
export const typeNounsOf = memoised((type: GraphQLNamedType): string[] => {
  const words = wordsOf(type.name);
  const shortest = Math.max(1, trimmed(words, /^$/, TYPE_SUFFIX).length);
  return Array.from({ length: words.length - shortest + 1 }, (_, cut) =>
    nounOf(words.slice(0, words.length - cut)),
  );
});

/** The record inside a type that holds nothing else, as `{ data: Post }` does. */
export function envelopedField(type: GraphQLNamedType): OutputField | undefined {
  const fields = fieldsOf(type);
  const [only, ...others] = fields.length > 2 ? [] : fields.filter(({ name }) => name !== 'meta');
  const isEnvelope = only?.name === 'data' && others.length === 0 && !isList(only) && !isLeaf(only);
  return isEnvelope && only.args.length === 0 ? only : undefined;
}

/** A row's only `ID`, whatever it is called, unless its name says that it is another record's. */
function soleIdTyped(leaves: Member[]): Member | undefined {
  const [only, another] = leaves.filter(({ field }) => typeOf(field).name === 'ID');
  return only && !another && isNonNullType(only.field.type) && !endsInId(only.name) ? only : undefined;
}

function globalIdNameOf(type: GraphQLNamedType): string | undefined {
  const interfaces = isObjectType(type) || isInterfaceType(type) ? type.getInterfaces() : [];
  const node = interfaces.find(({ name }) => /Node$/.test(name));
  return node && fieldsOf(node).find((field) => typeOf(field).name === 'ID')?.name;
}

function membersOf(type: GraphQLNamedType): Member[] {
  if (isUnionType(type)) return unionMembersOf(type.getTypes());
  const fields = plainFieldsOf(type);
  const holder = fields.find(({ name }) => name === 'attributes' || name === 'sys');
  const lifted = holder && liftedMembers(holder, fields);
  return lifted
    ? fields.flatMap((field) => (field === holder ? lifted : memberOf(field)))
    : fields.map(memberOf);
}

function memberOf(field: OutputField): Member {
  const inner = isLeaf(field) || isList(field) ? [] : fieldsOf(typeOf(field));
  const only = inner.length === 1 ? inner[0] : undefined;
  const isJsonBox = only && plainFieldsOf(typeOf(field)).includes(only) && isJson(only);
  if (!isJsonBox) return { name: field.name, path: [field.name], field };
  // The box can be null where its content cannot.
  const type = isNonNullType(only.type) && !isNonNullType(field.type) ? only.type.ofType : only.type;
  return { name: field.name, path: [field.name, only.name], field: { ...field, type } };
}

function isJson(field: OutputField): boolean {
  return isSingleLeaf(field) && plainKindOf(typeOf(field).name) === 'json';
}

/** Some APIs keep a row's values in `attributes`, and others its id in `sys`. */
function liftedMembers(field: OutputField, siblings: OutputField[]): Member[] | undefined {
  const inner = isList(field) ? [] : plainFieldsOf(typeOf(field));
  const holdsValues =
    field.name === 'attributes' && siblings.every(({ name }) => /^(id|attributes|meta)$/.test(name));
  const holdsId = inner.some(({ name }) => name === 'id') && !siblings.some(({ name }) => name === 'id');
  // Strapi 4 wraps a row's values in `attributes`, and Contentful its id in `sys`.
  if (inner.length === 0 || !(holdsValues || (field.name === 'sys' && holdsId))) return undefined;
  return inner
    .filter(({ name }) => !siblings.some((sibling) => sibling.name === name))
    .map(memberOf)
    .map((member) => ({ ...member, path: [field.name, ...member.path] }));
}

/** The plain values of a union's members. One name must have one type, or the selection would be invalid. */
function unionMembersOf(types: readonly GraphQLNamedType[]): Member[] {
  const found = new Map<string, Member & { members: string[] }>();
  for (const type of types) {
    for (const field of plainFieldsOf(type).filter(isLeaf)) {
      const earlier = found.get(field.name);
      if (!earlier)
        found.set(field.name, { name: field.name, path: [field.name], field, members: [type.name] });
      else if (isEqualType(earlier.field.type, field.type)) earlier.members.push(type.name);
    }
  }
  return [...found.values()].sort((a, b) => b.members.length - a.members.length).slice(0, MAX_UNION_FIELDS);
}
