import type { GraphQLNamedType } from 'graphql';
import { isUnionType } from 'graphql';
import { memoised } from '@/lib/values/memo';
import { styleOf } from '../paging';
import type { OutputField } from '../schema/graph';
import { conditionOn, fieldsOf, isDeprecated, isLeaf, isList, plainFieldsOf, typeOf } from '../schema/graph';
import { holdersOf } from '../schema/holders';
import { firstNameBefore, labelFieldOf } from '../schema/label';
import type { ListShape } from '../schema/listShape';
import { listShapeOf } from '../schema/listShape';
import { isEntity, rowShapeOf } from '../schema/rowShape';
import {
  briefSelectionOf,
  flatSelectionOf,
  headIn,
  implementationSelectionOf,
  leavesOf,
  MAX_MEMBERS,
  MAX_UNION_TYPES,
} from '../schema/selections';
import type { PagedList, Selection } from '../types';
import { imagePartsOf } from './caption';
import type { TypeContext } from './keyedRows';
import { pagingOf } from './paging';
import { sourceFormOf } from './sourceForm';

/** An embedded object with an id and more fields than this is shown by its name alone. */
const MAX_PART_FIELDS = 12;

const NO_ROW = { named: () => undefined };

/** How a list inside a row is read to its end. Undefined for any other field, and for a list that comes whole. */
export const pagedListOf = memoised((field: OutputField): PagedList | undefined => {
  const bare: Omit<ListShape, 'rowType'> | undefined = isList(field) ? { itemsAt: [], rowAt: [] } : undefined;
  const shape = listShapeOf(field) ?? bare;
  if (!shape || (field.args.length === 0 && shape.itemsAt.length === 0)) return undefined;

  const holders = holdersOf(field, 1, ({ name }) => !/^(where|filters?|orderBy|sort)$/.test(name));
  const paging = pagingOf(holders, shape, NO_ROW);
  const comesWhole =
    styleOf(paging).rereads && !paging.sizeAt && shape.itemsAt.length + shape.rowAt.length === 0;
  return comesWhole
    ? undefined
    : { itemsAt: shape.itemsAt, rowAt: shape.rowAt, totalAt: shape.totalAt, paging };
});

/** Selects a field in its source form, and a paged one item by item. */
export function entryOf(field: OutputField, inner: Selection = [], head = field.name): Selection[number] {
  const paged = pagedListOf(field);
  const whole = head + (sourceFormOf(field).arguments ?? '');
  if (paged) return [whole, inner, paged];
  return inner.length > 0 ? [whole, inner] : whole;
}

/** An object that is part of its row: its values, and those of the objects that are part of it. */
export function embeddedSelectionOf(type: GraphQLNamedType, typeContext: TypeContext): Selection {
  if (!isUnionType(type)) return objectSelectionOf(type, typeContext, ({ name }) => name);

  const members = type.getTypes();
  const fragments = members.slice(0, MAX_UNION_TYPES).flatMap((member): Selection => {
    const entries = objectSelectionOf(member, typeContext, (field) => headIn(member, members, field));
    return entries.length > 0 ? [[conditionOn(member), entries]] : [];
  });
  return ['__typename', ...fragments];
}

function objectSelectionOf(
  type: GraphQLNamedType,
  typeContext: TypeContext,
  headOf: (field: OutputField) => string,
): Selection {
  const isBrief =
    typeContext.targetOf(type) !== undefined || (isEntity(type) && fieldsOf(type).length > MAX_MEMBERS);
  const values = valuesOf(type, isBrief, headOf);
  if (isBrief) return values;

  const parts = plainFieldsOf(type)
    .filter((field) => isPart(field, typeContext))
    .slice(0, MAX_MEMBERS)
    .map((field) => {
      const inner = typeOf(field);
      const isLarge = isEntity(inner) && fieldsOf(inner).length > MAX_PART_FIELDS;
      const selection = valuesOf(
        inner,
        isLarge || typeContext.targetOf(inner) !== undefined,
        ({ name }) => name,
      );
      return entryOf(field, selection, headOf(field));
    });
  const implementations = isEntity(type) ? [] : typeContext.implementationsOf(type);
  return [...values, ...parts, ...implementationSelectionOf(type, implementations)];
}

function valuesOf(
  type: GraphQLNamedType,
  isBrief: boolean,
  headOf: (field: OutputField) => string,
): Selection {
  return (isBrief ? captionedSelectionOf(type) : flatSelectionOf(type)).map((name) => {
    const field = fieldsOf(type).find((candidate) => candidate.name === name);
    return field ? entryOf(field, [], headOf(field)) : name;
  });
}

/** Enough to tell which record an object is, with a person's whole name and a file's image. */
const captionedSelectionOf = memoised((type: GraphQLNamedType): Selection => {
  const shape = rowShapeOf(type);
  const { address, preview, mediaType } = imagePartsOf(shape) ?? {};
  const names = [firstNameBefore(shape, labelFieldOf(shape, []))?.name, address, preview, mediaType];
  const added = leavesOf(type).filter(({ name }) => names.includes(name));
  return [...new Set([...briefSelectionOf(type), ...added.map(({ name }) => name)])];
});

/** An object or a bare list inside an embedded object. Connections, and lists of records, lead away from it. */
function isPart(field: OutputField, { targetOf }: TypeContext): boolean {
  if (isLeaf(field) || isDeprecated(field)) return false;
  const list = listShapeOf(field);
  if (!list) return field.args.length === 0;
  const isConnection =
    list.itemsAt.length + list.rowAt.length > 0 || field.args.some(({ name }) => name === 'first');
  return !isConnection && !targetOf(list.rowType) && fieldsOf(list.rowType).length <= MAX_PART_FIELDS;
}
