import { type GraphQLNamedType, getNullableType, isListType, isUnionType } from 'graphql';
import { memoised } from '@/lib/values/memo';
import { folded } from '@/lib/values/words';
import { firstNamed, nounOfName, vocabulary } from '../names';
import type { CursorPath } from '../paging/style';
import type { Path } from '../types';
import {
  conditionOn,
  fieldsOf,
  isBoolean,
  isLeaf,
  isList,
  isSingleLeaf,
  type OutputField,
  plainFieldsOf,
  typeOf,
} from './graph';
import { isEntity, typeNounsOf } from './rowShape';

/** Relay has `edges`, Payload `docs`, and Spring `content`. */
const ROWS = vocabulary(
  'nodes edges items data results docs records rows list entries content objects hits values',
);
/** Payload has `totalDocs`, graphql-compose `itemCount`, and Spring `totalElements`. */
const TOTALS =
  vocabulary(`filteredcount totalcount total totaldocs totalitems totalelements totalrecords totalresults
  totalrows totalentries totalsize itemcount itemscount recordcount count`);
/** Relay has `hasNextPage`, and Lighthouse `hasMorePages`. */
const HAS_NEXT = vocabulary('hasnextpage hasmorepages hasmore hasmoreitems hasnext more');
/** Relay has `endCursor`, AppSync `nextToken`, and Ash `endKeyset`. */
const NEXT_CURSORS = vocabulary(`endcursor nexttoken nextcursor nextpagetoken continuationtoken aftercursor
  lastcursor endkeyset after cursor next`);
/** Relay has `pageInfo`, Lighthouse `paginatorInfo`, and Strapi `meta`. */
const META_NAME =
  /^(pageinfo|paginatorinfo|pagination(info)?|paging|meta(data)?|info|page|aggregate|cursors?)$/;
const WRAPPER_NAME =
  /(Connection|Page|Paginator|Pagination|Paginated|List|Collection|Segment|Feed)$|^Pag(ed|inated)/;
const ANSWER_NAME = /(Results?|Response|Payload|Output)$/;
const REPORT_NAME = /errors?$|^(warnings|messages|facets|aggregations|filters)$/i;

/** Where the rows are in a field's answer, and what it says about the rest of them. */
export interface ListShape {
  rowType: GraphQLNamedType;
  itemsAt: Path;
  rowAt: Path;
  totalAt?: Path;
  hasNextAt?: Path;
  cursor?: CursorPath;
}

export const listShapeOf = memoised((field: OutputField): ListShape | undefined => {
  if (isLeaf(field)) return undefined;
  if (isList(field)) return arrayShape(field);
  if (field.inner) return directShape(typeOf(field), field.inner.field);
  const shape = wrapperShapeOf(typeOf(field));
  // Without arguments or any sign of paging, an object that holds a list is only a namespace.
  const isPlain = shape && field.args.length === 0 && !looksLikeWrapper(typeOf(field), shape);
  return isPlain ? undefined : shape;
});

/**
 * A field whose rows are paged one level down, as in graphene-django-extras's `posts(title) { results(limit) }`,
 * as if it took those arguments itself. Any other field is given back as it is.
 */
export function withInnerArguments(field: OutputField): OutputField {
  if (isList(field) || listShapeOf(field)) return field;
  const lists = fieldsOf(typeOf(field)).filter((inner) => isList(inner) && !isLeaf(inner));
  const rows = firstNamed(lists, ROWS) ?? (lists.length === 1 ? lists[0] : undefined);
  const names = rows?.args.map(({ name }) => name) ?? [];
  if (!rows || names.length === 0 || field.args.some(({ name }) => names.includes(name))) return field;
  const whole = { ...field, args: [...field.args, ...rows.args], inner: { field: rows.name, names } };
  return listShapeOf(whole) ? whole : field;
}

const wrapperShapeOf = memoised((type: GraphQLNamedType): ListShape | undefined => {
  const direct = directShape(type);
  if (direct) return direct;
  const inner = isUnionType(type)
    ? type.getTypes().map((member) => ({ step: conditionOn(member), type: member }))
    : plainFieldsOf(type)
        .filter(
          (field) => /^(data|result|page|payload)$/.test(field.name) && !isList(field) && !isEntity(type),
        )
        .map((field) => ({ step: field.name, type: typeOf(field) }));
  for (const { step, type: innerType } of inner) {
    const shape = directShape(innerType);
    if (shape && looksLikeWrapper(innerType, shape)) return shapeUnder(step, shape);
  }
  return undefined;
});

function arrayShape(field: OutputField): ListShape | undefined {
  const list = getNullableType(field.type);
  if (!isListType(list) || isListType(getNullableType(list.ofType))) return undefined;
  const item = typeOf(field);
  const node = plainFieldsOf(item).find((inner) => inner.name === 'node' && !isLeaf(inner) && !isList(inner));
  const cursor = plainFieldsOf(item).find((inner) => inner.name === 'cursor' && isSingleLeaf(inner));
  if (!node || !(cursor || field.name === 'edges' || /Edge$/.test(item.name))) {
    return { rowType: item, itemsAt: [], rowAt: [] };
  }
  return {
    rowType: typeOf(node),
    itemsAt: [],
    rowAt: ['node'],
    cursor: cursor && { of: 'lastItem', at: ['cursor'] },
  };
}

function directShape(type: GraphQLNamedType, inner?: string): ListShape | undefined {
  if (isEntity(type) && !/Connection$/.test(type.name) && !hasIdOnlyForCaches(type)) return undefined;
  const lists = fieldsOf(type).filter(
    (field) => isList(field) && !isLeaf(field) && (inner ? field.name === inner : field.args.length === 0),
  );
  if (lists.length === 0) return undefined;
  const meta = metaValuesOf(type, 2);
  const flags = meta.filter(({ field }) => isBoolean(field));
  const values = meta.filter(({ field }) => !isBoolean(field));
  const ownTotals = lists.flatMap(({ name }) => [`${folded(name)}count`, `total${folded(name)}`]);
  const totalAt = firstNamed(values, [...TOTALS, ...ownTotals])?.path;
  const hasNextAt = firstNamed(flags, HAS_NEXT)?.path;
  const cursorAt = firstNamed(
    values.filter(({ field }) => typeOf(field).name !== 'Int'),
    NEXT_CURSORS,
  )?.path;

  const [sole, another] = lists.filter((field) => !isReport(field));
  const isAllAboutList = totalAt ?? hasNextAt ?? cursorAt ?? (sole && isNamedAsWrapper(type, typeOf(sole)));
  const edges = cursorAt ? undefined : firstNamed(lists, ['edges']);
  const rows = edges ?? firstNamed(lists, ROWS) ?? (isAllAboutList && !another ? sole : undefined);
  const shape = rows && arrayShape(rows);
  // A record with many values of its own is not a wrapper, whatever list it has.
  const hasOwnValues = !totalAt && !hasNextAt && !cursorAt && fieldsOf(type).length > 5;
  if (!rows || !shape || (hasOwnValues && !WRAPPER_NAME.test(type.name))) return undefined;
  const cursor = cursorAt ? ({ of: 'list', at: cursorAt } as const) : shape.cursor;
  return { ...shape, itemsAt: [rows.name], totalAt, hasNextAt, cursor };
}

/** `links` mostly lead to other pages, but those with ids are the rows themselves. */
function isReport(field: OutputField): boolean {
  return field.name === 'links' ? !isEntity(typeOf(field)) : REPORT_NAME.test(field.name);
}

/** True for a `Feed` or a `PostPage` that has nothing but an id, its rows and their total. */
function hasIdOnlyForCaches(type: GraphQLNamedType): boolean {
  const fields = fieldsOf(type);
  return WRAPPER_NAME.test(type.name) && fields.length === 3 && firstNamed(fields, TOTALS) !== undefined;
}

function looksLikeWrapper(
  type: GraphQLNamedType,
  { rowType, itemsAt, totalAt, hasNextAt, cursor }: ListShape,
): boolean {
  const isNamedSo = isNamedAsWrapper(type, rowType);
  return Boolean(totalAt ?? hasNextAt ?? cursor) || isNamedSo || ROWS.includes(itemsAt.at(-1) ?? '');
}

/** By a word such as `Page`, or after its rows, as in `UsersData`, if it holds nothing else of substance. */
function isNamedAsWrapper(type: GraphQLNamedType, rowType: GraphQLNamedType): boolean {
  if (WRAPPER_NAME.test(type.name) || ANSWER_NAME.test(type.name)) return true;
  const objects = fieldsOf(type).filter((field) => !isLeaf(field) && !isReport(field));
  return objects.length === 1 && typeNounsOf(rowType).some((noun) => nounOfName(type.name).includes(noun));
}

/** The values beside the rows, and those in an object such as `pageInfo` or `meta.pagination`. */
function metaValuesOf(
  type: GraphQLNamedType,
  depth: number,
): { name: string; path: Path; field: OutputField }[] {
  return plainFieldsOf(type).flatMap((field) => {
    if (isSingleLeaf(field)) return [{ name: field.name, path: [field.name], field }];
    if (depth === 0 || isList(field) || !META_NAME.test(folded(field.name))) return [];
    return metaValuesOf(typeOf(field), depth - 1).map((meta) => ({
      ...meta,
      path: [field.name, ...meta.path],
    }));
  });
}

function shapeUnder(step: string, shape: ListShape): ListShape {
  const { itemsAt, totalAt, hasNextAt, cursor } = shape;
  return {
    ...shape,
    itemsAt: [step, ...itemsAt],
    totalAt: totalAt && [step, ...totalAt],
    hasNextAt: hasNextAt && [step, ...hasNextAt],
    cursor: cursor?.of === 'list' ? { of: 'list', at: [step, ...cursor.at] } : cursor,
  };
}
