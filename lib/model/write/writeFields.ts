import { type GraphQLNamedType, isNonNullType } from 'graphql';
import type { ValueType } from '@/lib/values/valueType';
import { isSecret } from '../columns';
import { VERSION_NAME } from '../keySlots';
import { folded, nounOf, wordsOf } from '../names';
import { type Input, inputsOf, isLeaf, isList, isRequired, plainFieldsOf, typeOf } from '../schema/graph';
import type { TypeCatalogue } from '../schema/namedTypes';
import { fitsInput } from '../schema/scalarFit';
import { type Column, type Table, type Target, type ToMany, withKind } from '../table';
import type { Selection, WriteField } from '../types';
import { toManyFor, toManyInputOf, toOneInputOf, verbOf } from './relationInputs';
import type { ValueInput } from './valueInputs';

export interface FieldContext {
  table: Table;
  types: TypeCatalogue;
  mode: 'create' | 'update';
  /** The collection that goes by a noun, for inputs such as `projectId` that the row has no field for. */
  targetNamed: (noun: string) => Target | undefined;
}

/** The form fields for one input: mostly one, but a foreign key also gives one for its relation. */
export function writeFieldsOf(value: ValueInput, context: FieldContext): WriteField[] {
  const { input } = value;
  const { table } = context;
  const relation = toManyFor(input, table);
  if (relation) return toManyField(value, relation, context);

  const column = table.filtered(input.name) ?? table.column(input.name.replace(/^new_?/, ''));
  if (column?.target)
    return [toOneField(value, column.name, column.target, context) ?? unreadField(value, context)].filter(
      (field) => field.referenceKey || field.alwaysSent,
    );
  if (!column) {
    const words = wordsOf(input.name);
    const target =
      words.at(-1) === 'id' && isLeaf(input) ? context.targetNamed(nounOf(words.slice(0, -1))) : undefined;
    return [(target && toOneField(value, input.name, target, context)) ?? unreadField(value, context)];
  }

  const plain = columnField(value, column, context);
  const owner = column.foreignKeyOf === undefined ? undefined : table.column(column.foreignKeyOf);
  const standIn = owner?.target && toOneField(unwrapped(value), owner.name, owner.target, context);
  return standIn
    ? [
        { ...standIn, hidden: plain.hidden },
        { ...plain, hidden: true },
      ]
    : [plain];
}

function unreadField({ input, at }: ValueInput, { types }: FieldContext): WriteField {
  return { ...types.inputField(input), at, readable: false, hidden: false, alwaysSent: isRequired(input) };
}

function columnField(outer: ValueInput, column: Column, context: FieldContext): WriteField {
  const { table, mode } = context;
  const value = column.selection ? outer : unwrapped(outer);
  const field = { ...unreadField(value, context), name: column.name, alwaysSent: isRequired(outer.input) };
  const readable = !isSecret(column) && canHold(value.input, column);
  const description = field.description ?? column.member.field.description;
  // The row knows better what a plain string is for, and an input often leaves that unsaid.
  const isVague = /^(text|longText|id|float)$/.test(scalarKindIn(field.type) ?? '');
  const type =
    isVague && (readable || isSecret(column)) ? withKind(field.type, scalarKindIn(column.type)) : field.type;
  const common = { ...field, type, readable, ...(description && { description }) };
  if (mode === 'create') return common;

  const isVersion =
    VERSION_NAME.test(folded(column.name)) && readable && (outer.isBeside || /^_|^lock/.test(column.name));
  return {
    ...common,
    type: { ...type, nullable: type.nullable && (column.type.nullable || !readable) },
    alwaysSent: field.alwaysSent || field.defaultValue !== undefined || isVersion,
    hidden: table.keyMembers.includes(column.member) || isVersion,
  };
}

function toOneField(
  value: ValueInput,
  name: string,
  target: Target,
  context: FieldContext,
): WriteField | undefined {
  const { input, at } = value;
  const spelling = toOneInputOf(input, target);
  if (!spelling) return undefined;
  const column = context.table.column(name);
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
  if (!linker) return unlinkableField(value, relation, context);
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

/** True if the column's value, as it is read, is a whole and valid value for the input. */
function canHold(input: Input, { member, selection }: Column): boolean {
  if (isList(input) !== isList(member.field)) return false;
  if (selection) return isCoveredBy(input, typeOf(member.field), selection);
  return isLeaf(input) && fitsInput(member.field, input);
}

function isCoveredBy(input: Input, type: GraphQLNamedType, selection: Selection): boolean {
  const members = inputsOf(input);
  return (
    members.length > 0 &&
    members.every((inner) => {
      const field = plainFieldsOf(type).find(({ name }) => name === inner.name);
      const entry = selection.find((item) => (typeof item === 'string' ? item : item[0]) === inner.name);
      if (!field || !entry || isList(field) !== isList(inner)) return false;
      return typeof entry === 'string'
        ? isLeaf(inner) && fitsInput(field, inner)
        : isCoveredBy(inner, typeOf(field), entry[1]);
    })
  );
}

function scalarKindIn(type: ValueType): Extract<ValueType, { scalar: string }>['kind'] | undefined {
  if (type.kind === 'list') return scalarKindIn(type.item);
  return 'scalar' in type ? type.kind : undefined;
}
