import { isAbstractType, isNonNullType } from 'graphql';
import { isNumberKind } from '@/lib/values/numbers';
import type { ScalarKind, ValueType } from '@/lib/values/valueType';
import { folded, wordsOf } from '@/lib/values/words';
import { isLeaf, isList, isSingleLeaf, typeOf } from '../schema/graph';
import { isAggregate } from '../schema/listQueries';
import { type ListShape, listShapeOf } from '../schema/listShape';
import type { RowShape } from '../schema/rowShape';
import { envelopedField, isNullable, type Member } from '../schema/rowShape';
import { plainKindOf } from '../schema/scalarKind';
import type { PagedList, Path, Selection } from '../types';
import { embeddedSelectionOf, pagedListOf } from './embedded';
import type { KeyedRows, TypeContext } from './keyedRows';
import type { NamedRows } from './namedRows';

/** A value that rows have: a scalar, an embedded object, or a to-one relation. */
export interface Column {
  name: string;
  member: Member;
  path: Path;
  type: ValueType;
  target?: KeyedRows;
  foreignKeyOf?: string;
  /** It holds another field of a related record than its key. */
  refersTo?: { relation: string; field: string };
  selection?: Selection;
  paged?: PagedList;
}

export interface ToMany {
  name: string;
  member: Member;
  shape: ListShape;
  target: KeyedRows;
}

/** A row type's members, sorted into columns and to-many relations. */
export interface RowLayout extends KeyedRows {
  columns: Column[];
  toMany: ToMany[];
  typeContext: TypeContext;
  column: (name: string) => Column | undefined;
  /** The column that an input of this name is about: `authorId` can stand for `author`. */
  filtered: (name: string) => Column | undefined;
}

export function layoutOf(
  own: KeyedRows,
  typeContext: TypeContext,
  kinds: Record<string, ScalarKind> = {},
): RowLayout {
  const columns: Column[] = [];
  const toMany: ToMany[] = [];
  for (const member of own.shape.members) {
    const { name, field, path } = member;
    if (isAside(member, typeContext)) continue;
    const shape = listShapeOf(field);
    const target = shape && typeContext.targetOf(shape.rowType);
    if (isLeaf(field)) {
      const type = { ...typeContext.types.valueType(field.type, field), nullable: isNullable(member) };
      columns.push({
        name,
        member,
        path,
        paged: pagedListOf(field),
        type: Object.hasOwn(kinds, name) ? withKind(type, kinds[name]) : type,
      });
    } else if (shape && target) {
      if (!member.recordOnly) toMany.push({ name, member, shape, target });
    } else if (!shape || (shape.itemsAt.length === 0 && !field.args.some(({ name }) => name === 'first'))) {
      columns.push(objectColumn(member, typeContext));
    }
  }

  const exact = new Map(columns.map((column) => [column.name, column]));
  const column = (name: string): Column | undefined => exact.get(own.shape.named(name)?.name ?? name);
  const byKeyName = new Map<string, Column>();
  for (const relation of columns) {
    for (const name of foreignKeyNames(relation)) {
      const holder = column(name);
      if (!holder) byKeyName.set(name, relation);
      else noteForeignKey(holder, relation, own.shape);
    }
  }
  const filtered = (name: string): Column | undefined => column(name) ?? byKeyName.get(folded(name));
  return { ...own, typeContext, columns, toMany, column, filtered };
}

export function withKind(type: ValueType, kind: ScalarKind | undefined): ValueType {
  if (type.kind === 'list') return { ...type, item: withKind(type.item, kind) };
  return kind && 'scalar' in type ? { ...type, kind } : type;
}

/** Rows of several types say which they are. */
export function hasMixedRows({ shape }: NamedRows): boolean {
  return isAbstractType(shape.type);
}

/** An aggregate, or a way back to the root, is no part of the row. */
function isAside({ name, field }: Member, { queryType }: TypeContext): boolean {
  // Prisma adds `_count` to a row, and Directus `…_func`.
  return !isLeaf(field) && (isAggregate(name) || /^_count$|_func$/.test(name) || typeOf(field) === queryType);
}

function objectColumn(member: Member, typeContext: TypeContext): Column {
  const { name, field } = member;
  const inner = isList(field) ? undefined : envelopedField(typeOf(field));
  const path = inner ? [...member.path, inner.name] : member.path;
  const type = typeOf(inner ?? field);
  const nullable = isNullable(member) || (inner !== undefined && !isNonNullType(inner.type));
  const target = isList(field) ? undefined : typeContext.targetOf(type);
  return target
    ? { name, member, path, target, type: { kind: 'relation', collection: target.id, nullable } }
    : {
        name,
        member,
        path,
        selection: embeddedSelectionOf(type, typeContext),
        paged: pagedListOf(field),
        type: { kind: 'json', scalar: type.name, nullable },
      };
}

/** The folded names that a to-one relation's foreign key could have. */
function foreignKeyNames({ name, target }: Column): string[] {
  const [key, another] = target?.keyMembers ?? [];
  if (!key || another) return [];
  const words = wordsOf(name);
  const by = words.indexOf('by');
  const ending = wordsOf(key.name).at(-1) ?? '';
  const named = [folded(name) + folded(key.name), folded(name) + ending];
  if (key === target?.shape.id) named.push(`${folded(name)}id`);
  // `authorByAuthorId` names its own foreign key.
  return by > 0 && by < words.length - 1 ? [words.slice(by + 1).join(''), ...named] : named;
}

function noteForeignKey(holder: Column, relation: Column, own: RowShape): void {
  if (!relation.target || !isSingleLeaf(holder.member.field)) return;
  const referred = otherReferredMember(holder, relation.name, relation.target, own);
  if (referred) holder.refersTo ??= { relation: relation.name, field: referred.name };
  else if (holdsKeyOf(holder, relation.target)) holder.foreignKeyOf ??= relation.name;
}

/** A supplier can have a `supplierID` beside its key, and then that is what a product's `supplierID` holds. */
function otherReferredMember(
  holder: Column,
  relation: string,
  target: KeyedRows,
  own: RowShape,
): Member | undefined {
  const { shape, keyMembers } = target;
  const scalar = typeOf(holder.member.field);
  // Where the other row has the same relation, its field of that name is a foreign key too.
  const namesake = shape.type === own.type || shape.named(relation) ? undefined : shape.named(holder.name);
  const isKeysScalar = keyMembers.some(({ field }) => typeOf(field) === scalar);
  const ending = isKeysScalar ? undefined : shape.named(folded(holder.name).slice(folded(relation).length));
  return [namesake, ending].find(
    (member) =>
      member && !keyMembers.includes(member) && isSingleLeaf(member.field) && typeOf(member.field) === scalar,
  );
}

function holdsKeyOf(holder: Column, { keyMembers: [key], shape }: KeyedRows): boolean {
  if (!key) return false;
  const [held, wanted] = [typeOf(holder.member.field).name, typeOf(key.field).name];
  if (held === wanted) return true;
  if (key === shape.globalId) return plainKindOf(held) === 'id';
  // A plain ID can be a number, but one of a scalar of its own, such as an ObjectId, is none.
  if (wanted !== 'ID' && isNumberKind(plainKindOf(held))) return false;
  return [held, wanted].some((scalar) => plainKindOf(scalar) === 'id');
}
