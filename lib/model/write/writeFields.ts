import { isNonNullType } from 'graphql';
import { traitsOf } from '@/lib/values/kinds';
import { memoised } from '@/lib/values/memo';
import { isNumberKind } from '@/lib/values/numbers';
import type { ValueType } from '@/lib/values/valueType';
import { folded, wordsOf } from '@/lib/values/words';
import { nounOf, VERSION_NAME } from '../names';
import { isSecret } from '../rows/columns';
import { pagedListOf } from '../rows/embedded';
import type { KeyedRows } from '../rows/keyedRows';
import { type Column, type RowLayout, type ToMany, withKind } from '../rows/rowLayout';
import { hasOwnVariants } from '../rows/variants';
import { type Input, inputsOf, isLeaf, isList, isRequired, isSingleLeaf, typeOf } from '../schema/graph';
import type { TypeCatalogue } from '../schema/namedTypes';
import type { Member, RowShape } from '../schema/rowShape';
import type { WriteField } from '../types';
import { toManyFor, toManyInputOf, toOneInputOf, verbOf } from './relationInputs';
import { isFreeForm, namesakeOf, pairingOf } from './twins';
import type { ValueInput } from './valueInputs';

const INCREMENTAL_NAME =
  /^(add|append|prepend|push|remove|delete|pull|unassign|update|upsert) |^(actions|commands|operations)$| to (add|remove|delete)$/;

export interface FieldContext {
  layout: RowLayout;
  types: TypeCatalogue;
  mode: 'create' | 'update';
  /** The collection that goes by a noun, for inputs such as `projectId` that the row has no field for. */
  targetNamed: (noun: string) => KeyedRows | undefined;
}

/** The form fields for one input: mostly one, but a foreign key also gives one for its relation. */
export function writeFieldsOf(value: ValueInput, context: FieldContext): WriteField[] {
  const { input } = value;
  const { layout } = context;
  const relation = toManyFor(input, layout);
  if (relation) return toManyField(value, relation, context);

  const column = layout.filtered(input.name) ?? layout.column(input.name.replace(/^new_?/, ''));
  if (column?.target)
    return [toOneField(value, column.name, column.target, context) ?? unreadField(value, context)].filter(
      (field) => field.referenceKey || field.alwaysSent,
    );
  if (!column) {
    const words = wordsOf(input.name);
    const target =
      words.at(-1) === 'id' && isLeaf(input) ? context.targetNamed(nounOf(words.slice(0, -1))) : undefined;
    return [(target && toOneField(value, input.name, target, context)) ?? renamedField(value, context)];
  }

  const plain = columnField(value, column, context);
  if (column.refersTo) return [...referringField(unwrapped(value), column.refersTo, context), plain];
  const owner = column.foreignKeyOf === undefined ? undefined : layout.column(column.foreignKeyOf);
  const standIn = owner?.target && toOneField(unwrapped(value), owner.name, owner.target, context);
  return standIn
    ? [
        { ...standIn, hidden: plain.hidden },
        { ...plain, hidden: true },
      ]
    : [plain];
}

function unreadField({ input, at }: ValueInput, { types }: FieldContext): WriteField {
  const { name, type, description, deprecation, defaultValue } = types.inputField(input);
  // Spelled out, as spreading objects of many shapes is slow, and a large schema has ten thousand inputs.
  const field: WriteField = { name, type, at, readable: false, hidden: false, alwaysSent: isRequired(input) };
  if (description !== undefined) field.description = description;
  if (deprecation !== undefined) field.deprecation = deprecation;
  if (defaultValue !== undefined) field.defaultValue = defaultValue;
  if (INCREMENTAL_NAME.test(wordsOf(name).join(' '))) field.isIncremental = true;
  return field;
}

const objectMembersOf = memoised(({ members }: RowShape) =>
  members.filter((member) => !isLeaf(member.field) && !member.recordOnly),
);

/** An input that the row has under another name, or as a connection: `labelIds` is read from `labels`. */
function renamedField(value: ValueInput, context: FieldContext): WriteField {
  const field = unreadField(value, context);
  const member = field.isIncremental
    ? undefined
    : namesakeOf(value.input, objectMembersOf(context.layout.shape));
  const paired = member && twinFor(value.input, member, context);
  return paired ? { ...field, ...paired, readable: true } : field;
}

function twinFor(
  input: Input,
  member: Member,
  { layout, types }: FieldContext,
): Partial<WriteField> | undefined {
  const pairing = pairingOf(input, member.field, layout.typeContext);
  if (!pairing) return undefined;
  const { twin, selection, unread } = pairing;
  if (isLeaf(member.field)) return {};
  return {
    twin,
    reads: { path: member.path, selection, paged: pagedListOf(member.field) },
    ...(unread.length > 0 && { unreadParts: unread }),
    ...(isLeaf(input) && isFreeForm(input) && { type: withKind(types.inputField(input).type, 'json') }),
  };
}

/** The relation whose record an input names by another field than its key. */
function referringField(
  { input, at }: ValueInput,
  { relation, field }: NonNullable<Column['refersTo']>,
  { layout }: FieldContext,
): WriteField[] {
  const column = layout.column(relation);
  if (!column || !isSingleLeaf(input)) return [];
  const nullable = !isNonNullType(input.type);
  const referenceKey = [{ field, at: [], scalar: typeOf(input).name }];
  const clear = nullable ? { at, value: null } : undefined;
  const type = { ...column.type, nullable };
  return [
    { name: relation, type, at, referenceKey, clear, readable: true, hidden: false, alwaysSent: false },
  ];
}

function columnField(outer: ValueInput, column: Column, context: FieldContext): WriteField {
  const { layout, mode } = context;
  const value = column.selection ? outer : unwrapped(outer);
  const field = { ...unreadField(value, context), name: column.name, alwaysSent: isRequired(outer.input) };
  // What is inside an envelope is selected as a whole, and is not paired.
  const isEnveloped = column.path.length > column.member.path.length;
  const paired = isSecret(column) || isEnveloped ? undefined : twinFor(value.input, column.member, context);
  const readable = paired !== undefined;
  const description = field.description ?? column.member.field.description;
  // The row knows better what a plain string is for, and an input often leaves that unsaid.
  const inputKind = scalarKindIn(field.type);
  const isVague = inputKind !== undefined && traitsOf(inputKind).isVague;
  const type =
    isVague && !column.selection && (readable || isSecret(column))
      ? withKind(field.type, scalarKindIn(column.type))
      : field.type;
  const common = { ...field, type, ...paired, readable, ...(description && { description }) };
  if (mode === 'create') return common;

  const isVersion =
    VERSION_NAME.test(folded(column.name)) &&
    readable &&
    (outer.isBeside ||
      (isRequired(outer.input) && isNumberKind(column.type.kind)) ||
      /^_|^lock/.test(column.name));
  return {
    ...common,
    type: { ...common.type, nullable: type.nullable && (column.type.nullable || !readable) },
    alwaysSent: field.alwaysSent || field.defaultValue !== undefined || isVersion,
    hidden: layout.keyMembers.includes(column.member) || isVersion,
  };
}

function toOneField(
  value: ValueInput,
  name: string,
  target: KeyedRows,
  context: FieldContext,
): WriteField | undefined {
  const { input, at } = value;
  const spelling = toOneInputOf(input, target);
  if (!spelling) return undefined;
  const column = context.layout.column(name);
  const isUpdate = context.mode === 'update';
  const takesNull = !isNonNullType(input.type) && spelling.at.length === 0;
  const byFlag = spelling.disconnectAt && { at: [...at, ...spelling.disconnectAt], value: true };
  const clear =
    isUpdate && column?.type.nullable === false ? undefined : takesNull ? { at, value: null } : byFlag;
  const description = input.description ?? column?.member.field.description;
  return {
    name,
    type: {
      kind: 'relation',
      collection: target.id,
      nullable: isUpdate ? clear !== undefined : !isNonNullType(input.type),
    },
    ...(description && { description }),
    at: [...at, ...spelling.at],
    referenceKey: spelling.key,
    ...(spelling.mayCreate && { mayCreate: true }),
    ...(clear && { clear }),
    readable: column !== undefined,
    hidden: false,
    alwaysSent: isRequired(input) || (isUpdate && column !== undefined && input.defaultValue !== undefined),
  };
}

/** A new record can be given its related records. Those of an existing one change only by linking and unlinking. */
function toManyField(value: ValueInput, relation: ToMany, context: FieldContext): WriteField[] {
  const { name, target } = relation;
  const { input, at } = value;
  const { add, replace } = toManyInputOf(input, at, relation);
  const linker = add ?? replace;
  const alwaysSent =
    isRequired(input) || (context.mode === 'update' && isList(input) && input.defaultValue !== undefined);
  const isAmbiguous = context.mode === 'update' && !add && hasOwnVariants(target, context.layout);
  if (!linker || isAmbiguous) return unlinkableField(value, relation, context);
  if (context.mode === 'update' && (add || !replace)) return [];
  const item: ValueType = { kind: 'relation', collection: target.id, nullable: false };
  const type: ValueType = { kind: 'list', item, nullable: !isNonNullType(input.type) };
  // An update only ever sends the list as it was just read.
  const hidden = context.mode === 'update';
  return [{ name, type, at: linker.at, referenceKey: linker.key, readable: hidden, hidden, alwaysSent }];
}

/** A list of whole records cannot be sent back as it is, and an update that leaves it out may empty it. */
function unlinkableField(value: ValueInput, relation: ToMany, context: FieldContext): WriteField[] {
  const { input } = value;
  if (isRequired(input)) return [unreadField(value, context)];
  if (context.mode === 'create' || !isList(input) || verbOf(input, relation)) return [];
  return [{ ...unreadField(value, context), hidden: true, alwaysSent: Array.isArray(input.defaultValue) }];
}

/** Looks through `{ set: value }`. */
function unwrapped(value: ValueInput): ValueInput {
  const members = isList(value.input) ? [] : inputsOf(value.input);
  const set = members.find((inner) => inner.name === 'set' && isLeaf(inner));
  if (!set || members.some((inner) => inner !== set && isRequired(inner))) return value;
  return { ...value, input: { ...set, name: value.input.name }, at: [...value.at, set.name] };
}

function scalarKindIn(type: ValueType): Extract<ValueType, { scalar: string }>['kind'] | undefined {
  if (type.kind === 'list') return scalarKindIn(type.item);
  return 'scalar' in type ? type.kind : undefined;
}
