import { type GraphQLNamedType, type GraphQLSchema, isObjectType } from 'graphql';
import { indexed } from '@/lib/values/indexed';
import { folded } from '@/lib/values/words';
import { isList, plainFieldsOf, typeOf } from '../schema/graph';
import type { ListQuery } from '../schema/listQueries';
import { listShapeOf } from '../schema/listShape';
import { isPayload, locate, payloadRecordsOf } from '../schema/locateRow';
import { isEntity, rowShapeOf, typeNounsOf } from '../schema/rowShape';
import type { Intent } from './intents';

/** Which types each noun could mean. */
export interface Claims {
  byTypeName: Map<string, GraphQLNamedType[]>;
  byListName: Map<string, GraphQLNamedType[]>;
}

export function claimsOf(schema: GraphQLSchema, listQueries: ListQuery[]): Claims {
  const rowTypes = new Set(listQueries.map(({ shape }) => shape.rowType));
  const types = Object.values(schema.getTypeMap()).filter((type) => rowTypes.has(type) || isObjectType(type));
  const byListName = new Map(
    [...indexed(listQueries, ({ nouns }) => nouns)].map(([noun, group]) => [
      noun,
      group.map(({ shape }) => shape.rowType),
    ]),
  );
  return {
    byTypeName: indexed(types, (type) =>
      rowTypes.has(type) ? typeNounsOf(type) : typeNounsOf(type).slice(0, 1),
    ),
    byListName,
  };
}

/** A list, and what its getter adds to the evidence. */
export interface Claimant {
  listQuery: ListQuery;
  /** The type that the getter gives, where no list has rows of it. */
  likeType?: GraphQLNamedType;
  getterNouns: string[];
}

/** True if a mutation whose noun is one of a list's is surely about that list's rows, and not a namesake. */
export function isAbout(
  intent: Intent,
  { listQuery, likeType, getterNouns }: Claimant,
  claims: Claims,
): boolean {
  const { noun, prefix, suffix, slot, verb, verbRank, root } = intent;
  const { rowType } = listQuery.shape;
  const ownTypes = likeType ? [rowType, likeType] : [rowType];
  const answer = typeOf(root.field);
  const givesRow = ownTypes.some((type) => locate(answer, type));
  const others = payloadRecordsOf(answer)
    .map(({ type }) => type)
    .filter((type) => !ownTypes.includes(type) && !isPayload(type));
  const givesOther = others.length > 0;
  if (suffix && (!givesRow || claims.byTypeName.has(suffix) || claims.byTypeName.has(noun + suffix)))
    return false;
  const actsOnPrefix = prefix !== undefined && (claims.byTypeName.get(prefix) ?? []).some(isEntity);
  if (actsOnPrefix) return givesRow && !(slot === 'delete' && givesOther);
  // `removeProduct`, answering with a cart, takes the product out of that cart.
  if (verb === 'remove' && !givesRow && others.some((other) => holdsWithoutOwning(other, rowType)))
    return false;

  const isNamedSo = (type: GraphQLNamedType): boolean => typeNounsOf(type).includes(noun);
  const listed = claims.byListName.get(noun) ?? [];
  const namesakes = (claims.byTypeName.get(noun) ?? []).filter(isEntity);
  const rivals = [...listed, ...namesakes].filter((type) => !ownTypes.includes(type));
  if (isNamedSo(rowType)) {
    // Among namesakes, the noun belongs to the type that is both named and listed by it.
    const isOwner = (type: GraphQLNamedType): boolean => isNamedSo(type) && listed.includes(type);
    return givesRow || !rivals.some(isOwner(rowType) ? isOwner : isNamedSo);
  }
  const isShortForm = typeNounsOf(rowType).some((name) => name.startsWith(noun) || name.endsWith(noun));
  const isSpelledOut =
    getterNouns.includes(noun) && typeNounsOf(rowType).some((name) => noun.startsWith(name));
  if (isShortForm || isSpelledOut) return givesRow || rivals.length === 0;
  // Only the list goes by this noun, and `removeFavourite` takes a post off it rather than deleting the post.
  return verb !== 'remove' && (givesRow || (rivals.length === 0 && verbRank === 0 && !givesOther));
}

/** True for a record that lists the rows, itself or in its lines, and that they do not point back at. */
function holdsWithoutOwning(holder: GraphQLNamedType, rowType: GraphQLNamedType): boolean {
  const isListed = plainFieldsOf(holder)
    .flatMap((field) => listShapeOf(field)?.rowType ?? [])
    .some((item) => item === rowType || refersTo(item, rowType));
  return isListed && !refersTo(rowType, holder);
}

function refersTo(type: GraphQLNamedType, other: GraphQLNamedType): boolean {
  const foreignKeys = typeNounsOf(other).map((noun) => `${noun}id`);
  return rowShapeOf(type).members.some(
    ({ name, field }) => (typeOf(field) === other && !isList(field)) || foreignKeys.includes(folded(name)),
  );
}
