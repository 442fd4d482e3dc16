import { type GraphQLNamedType, isInterfaceType } from 'graphql';
import { indexed } from '@/lib/values/indexed';
import { memoised } from '@/lib/values/memo';
import { folded, wordsOf } from '@/lib/values/words';
import { isIdName, nounOf, trimmings, unglued, withoutInnerVerb } from '../names';
import { identitiesOf } from '../rows/key';
import type { NamedRows } from '../rows/namedRows';
import { isDeprecated, isLeaf, isList, isRequired, type RootField, typeOf } from '../schema/graph';
import { listShapeOf } from '../schema/listShape';
import { locate, payloadRecordsOf } from '../schema/locateRow';
import { ranked } from '../schema/ranking';
import type { QueryField } from '../schema/roots';
import { isEntity, type Member, rowShapeOf, typeNounsOf } from '../schema/rowShape';

const LEADING_NOISE = /^(get|find|fetch|read|show|load|retrieve|lookup|view|one|single|unique|query)$/;
const TRAILING_NOISE = /^(get|find|one|single|details?|unique)$/;

/** Query fields that give one record for some arguments, by the type that they give and by their noun. */
export interface GetterIndex {
  byType: Map<GraphQLNamedType, QueryField[]>;
  byNoun: Map<string, QueryField[]>;
  /** Those that give any object by its global id. */
  nodes: QueryField[];
}

export function getterIndexOf(fields: QueryField[]): GetterIndex {
  const getters = fields.filter(
    ({ field }) => field.args.length > 0 && !isLeaf(field) && !isList(field) && !listShapeOf(field),
  );
  return {
    byType: indexed(getters, ({ field }) =>
      payloadRecordsOf(typeOf(field)).flatMap(({ type, isMany }) => (isMany ? [] : type)),
    ),
    byNoun: indexed(getters, (getter) => [nounOfGetter(getter)]),
    nodes: getters.filter(
      ({ field, path }) =>
        path.length === 1 && folded(field.name) === 'node' && isInterfaceType(typeOf(field)),
    ),
  };
}

/** The fields that are named as getters of a row type's records, best first. */
export function getterFieldsOf(index: GetterIndex, namedRows: NamedRows, listQuery: RootField): QueryField[] {
  const { type } = namedRows.shape;
  const namespace = listQuery.path.slice(0, -1).join('.');
  const isNear = (getter: QueryField): boolean =>
    !getter.isInsideRecord || getter.path.slice(0, -1).join('.') === namespace;
  const isNamedSo = (getter: QueryField): boolean => namedRows.nouns.includes(nounOfGetter(getter));
  const all = index.byType.get(type) ?? [];
  const isOnlyById = ({ field }: QueryField): boolean =>
    all.length === 1 && field.args.every(({ name }) => isIdName(name));
  const ofType = all.filter(
    (getter) =>
      isNamedSo(getter) ||
      isOnlyById(getter) ||
      namedRows.nouns.some((noun) => isVariantOf(nounOfGetter(getter), noun)),
  );
  const ofLikeType = namedRows.nouns
    .flatMap((noun) => index.byNoun.get(noun) ?? [])
    .filter((getter) => !ofType.includes(getter) && likeTypeOf(getter, namedRows));
  return ranked([...new Set([...ofType, ...ofLikeType])].filter(isNear), (getter) => [
    !isNamedSo(getter),
    isDeprecated(getter.field),
    identitiesOf(getter.field, namedRows).length === 0,
    !ofType.includes(getter),
    getter.isInsideRecord,
    getter.field.args.filter(isRequired).length > 1,
    wordsOf(getter.field.name).length,
  ]);
}

/** The other type that a getter gives for the same records, as `Page` for a list of `PageListItem`. */
export function likeTypeOf({ field }: RootField, { shape, nouns }: NamedRows): GraphQLNamedType | undefined {
  if (locate(typeOf(field), shape.type)) return undefined;
  const isAlike = (type: GraphQLNamedType): boolean =>
    isEntity(type) &&
    typeNounsOf(type).some((noun) => nouns.some((ours) => noun.startsWith(ours))) &&
    shape.members.filter((member) => isSharedWith(type, member)).length >= Math.min(2, shape.members.length);
  return payloadRecordsOf(typeOf(field)).find(({ type, isMany }) => !isMany && isAlike(type))?.type;
}

export function isSharedWith(type: GraphQLNamedType, member: Member): boolean {
  const namesake = rowShapeOf(type).named(member.name);
  return (
    namesake?.path.join() === member.path.join() &&
    typeOf(namesake.field) === typeOf(member.field) &&
    !namesake.members &&
    !member.members
  );
}

/** `postOrThrow` may be a post's getter, but `featuredPost` and `postAuthor` are about something else. */
function isVariantOf(getterNoun: string, noun: string): boolean {
  return getterNoun.startsWith(noun) || getterNoun === `first${noun}`;
}

/** `getPost`, `post_by_pk`, `findOnePost` and `posts.single` all get a "post". */
export const nounOfGetter = memoised(({ names, field }: RootField): string => {
  const type = typeOf(field);
  function nounIn(all: readonly string[]): string {
    const words = withoutInnerVerb(all, type.name);
    const by = words.indexOf('by');
    const nouns = trimmings(by === -1 ? words : words.slice(0, by), LEADING_NOISE, TRAILING_NOISE).map(
      nounOf,
    );
    return nouns.find((noun) => typeNounsOf(type).includes(noun)) ?? nouns.at(-1) ?? '';
  }
  const nouns = names.toReversed().map((name) => {
    const split = nounIn(unglued(wordsOf(name)));
    return typeNounsOf(type).includes(split) ? split : nounIn(wordsOf(name));
  });
  return nouns.find((noun) => noun !== '') ?? '';
});
