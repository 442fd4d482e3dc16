import type { GraphQLNamedType } from 'graphql';
import { isAbstractType, isUnionType } from 'graphql';
import { folded, wordsOf } from '@/lib/values/words';
import { firstNamed, isIdName, nounOf, nounOfName, vocabulary } from '../names';
import { nest } from '../places';
import { entryOf } from '../rows/embedded';
import type { TypeContext } from '../rows/keyedRows';
import { sourceFormOf } from '../rows/sourceForm';
import type { Input, OutputField } from '../schema/graph';
import {
  conditionOn,
  enumValuesOf,
  inputsOf,
  isLeaf,
  isList,
  isRequired,
  isSingleLeaf,
  plainFieldsOf,
  typeOf,
} from '../schema/graph';
import { listShapeOf } from '../schema/listShape';
import { ranked } from '../schema/ranking';
import { envelopedField, rowShapeOf } from '../schema/rowShape';
import { fitsInput } from '../schema/scalarFit';
import { plainKindOf } from '../schema/scalarKind';
import { headIn } from '../schema/selections';
import type { Selection, Twin } from '../types';

/** A type that holds itself, as a menu does, is followed this many times. */
const MAX_RECURSION = 5;
/** Bounds the query for one field, as types that hold each other multiply at each level. */
const MAX_OBJECTS = 200;

/** These ask for something to be done, and are no part of what is stored. */
const COMMAND_NAME = /^_?(destroy|delete|remove|clientmutationid)$/;
const NAMING_FIELDS = vocabulary('code slug key');

/** An input, the field that holds its current value, and what it takes to read that. */
export interface Pairing {
  twin: Twin;
  /** Of the field, or of each of its items. */
  selection: Selection;
  /** The inputs inside it that nothing stands for, dotted. */
  unread: string[];
}

interface Walk {
  typeContext: TypeContext;
  /** The types that lead here. */
  trail: GraphQLNamedType[];
  budget: { objects: number };
}

type Inside = Omit<Pairing, 'twin'> & Omit<Twin, 'from'>;

/** Pairs an input with a field at every depth, or gives undefined if the field's value is not one for it. */
export function pairingOf(input: Input, field: OutputField, typeContext: TypeContext): Pairing | undefined {
  return pair(input, field, { typeContext, trail: [], budget: { objects: MAX_OBJECTS } });
}

/** The field that an input is named after: `labels` for `labelIds`, and `args` for `arguments`. */
export function namesakeOf<T extends { name: string }>(input: Input, fields: readonly T[]): T | undefined {
  const exact = fields.find(({ name }) => name === input.name) ?? firstNamed(fields, [folded(input.name)]);
  if (exact) return exact;
  const words = wordsOf(input.name);
  const takesIds = isLeaf(input) && words.length > 1 && /^ids?$/.test(words.at(-1) ?? '');
  const noun = nounOf(takesIds ? words.slice(0, -1) : words);
  const isAlike = ({ name }: T): boolean => {
    const other = nounOfName(name);
    const isShortened =
      Math.min(noun.length, other.length) >= 3 && (noun.startsWith(other) || other.startsWith(noun));
    // Only an object's shape can bear out a name that is merely alike.
    return isLeaf(input) ? takesIds && other === noun : isShortened && wordsOf(name).length === words.length;
  };
  const [only, another] = fields.filter(isAlike);
  return another ? undefined : only;
}

function pair(input: Input, field: OutputField, walk: Walk): Pairing | undefined {
  const inside = insideOf(input, field, walk);
  if (!inside) return undefined;
  const { selection, unread, ...twin } = inside;
  return { twin: { from: field.name, ...twin }, selection, unread };
}

function insideOf(input: Input, field: OutputField, walk: Walk): Inside | undefined {
  const list = listShapeOf(field);
  const isMany = isList(field) || list !== undefined;
  const type = list?.rowType ?? typeOf(field);
  if (isLeaf(input) && isFreeForm(input) && !isLeaf(field))
    return isMany || !isList(input) ? everythingOf(field, walk) : undefined;
  if (isMany !== isList(input)) return undefined;
  if (isLeaf(field))
    return isLeaf(input) && takesValuesOf(input, field) ? { selection: [], unread: [] } : undefined;
  if (isLeaf(input)) return valueNaming(type, input, walk);
  return entered(type, walk, (deeper) =>
    isUnionType(type) ? membersFor(input, type.getTypes(), deeper) : partsFor(inputsOf(input), type, deeper),
  );
}

/** A scalar that takes whole objects, such as `JSON` or Strapi's `BlocksDynamicZoneInput`. */
export function isFreeForm(input: Input): boolean {
  const { name } = typeOf(input);
  return enumValuesOf(input).length === 0 && (plainKindOf(name) === 'json' || name.endsWith('Input'));
}

/** Text can be a value of an enum, which is checked when it is read. */
function takesValuesOf(input: Input, field: OutputField): boolean {
  const isTextForEnum = enumValuesOf(input).length > 0 && typeOf(field).name === 'String';
  return !sourceFormOf(field).isOutOfReach && (isTextForEnum || fitsInput(field, input));
}

function entered(
  type: GraphQLNamedType,
  walk: Walk,
  look: (walk: Walk) => Inside | undefined,
): Inside | undefined {
  const isTooDeep = walk.trail.filter((other) => other === type).length === MAX_RECURSION;
  if (isTooDeep || walk.budget.objects-- <= 0) return { selection: ['__typename'], unread: [], isCut: true };
  return look({ ...walk, trail: [...walk.trail, type] });
}

/** The one value by which a plain input names an object: its key, or failing that its code. */
function valueNaming(
  type: GraphQLNamedType,
  input: Input | undefined,
  { typeContext }: Walk,
): Inside | undefined {
  const envelope = envelopedField(type);
  const shape = rowShapeOf(envelope ? typeOf(envelope) : type);
  const target = typeContext.targetOf(shape.type);
  const [key = shape.id ?? firstNamed(shape.members, NAMING_FIELDS), another] = target?.keyMembers ?? [];
  if (!key || another || key.members || !isSingleLeaf(key.field)) return undefined;
  if (input && !takesValuesOf(input, key.field)) return undefined;
  const pick = [...(envelope ? [envelope.name] : []), ...key.path];
  return {
    pick,
    ...(target && { keyOf: { collection: target.id, field: key.name } }),
    ...(!input && { type: typeContext.types.valueType(key.field.type, key.field) }),
    selection: nest(pick),
    unread: [],
  };
}

function partsFor(
  inputs: Input[],
  type: GraphQLNamedType,
  walk: Walk,
  headOf = ({ name }: OutputField): string => name,
): Inside | undefined {
  // Of another record only the key goes back: its values are not this one's to write.
  const keyFields = walk.typeContext.targetOf(type)?.keyMembers.map(({ field }) => field);
  const free = new Set(keyFields ?? plainFieldsOf(type));
  const found = new Map<Input, [OutputField, Pairing]>();
  function match(
    input: Input,
    field: OutputField | undefined,
    isSound = (_: Pairing): boolean => true,
  ): void {
    const pairing = field && pair(input, field, walk);
    if (!field || !pairing || !isSound(pairing)) return;
    found.set(input, [field, pairing]);
    free.delete(field);
  }
  const unmatched = (): Input[] => inputs.filter((input) => !found.has(input));

  for (const input of inputs) match(input, firstNamed([...free], [folded(input.name)]));
  for (const input of unmatched())
    match(
      input,
      namesakeOf(
        input,
        [...free].filter((field) => !isLeaf(field)),
      ),
    );
  // One object left over on each side is the same thing under another name, if all of it pairs.
  const [lone, otherInput] = unmatched().filter((input) => !isLeaf(input));
  const [spare, otherField] = [...free].filter((field) => !isLeaf(field));
  if (lone && !otherInput && !otherField) match(lone, spare, ({ unread }) => unread.length === 0);
  if (found.size === 0) return undefined;

  const pairs = [...found];
  const lacking = unmatched().filter(
    (input) => !COMMAND_NAME.test(folded(input.name)) && (!keyFields || isRequired(input)),
  );
  const ownId = keyFields || found.size === 1 ? undefined : rowShapeOf(type).id?.field;
  const id = pairs.find(
    ([input, [field]]) => field === ownId && !isRequired(input) && isIdName(input.name),
  )?.[0].name;
  return {
    parts: Object.fromEntries(pairs.map(([{ name }, [, { twin }]]) => [name, twin])),
    ...(id && { id }),
    selection: pairs.map(([, [field, { selection }]]) => entryOf(field, selection, headOf(field))),
    unread: [
      ...lacking.map(({ name }) => name),
      ...pairs.flatMap(([{ name }, [, { unread }]]) => unread.map((inner) => `${name}.${inner}`)),
    ],
  };
}

/** An input with an object for each member of a union, named after it: `{ quote: { … } }` for a `QuoteBlock`. */
function membersFor(input: Input, members: readonly GraphQLNamedType[], walk: Walk): Inside | undefined {
  const pairs = members.flatMap((member) => {
    const isNamed = ({ name }: Input): boolean => nounOfName(member.name).includes(nounOfName(name));
    const options = inputsOf(input).filter((inner) => !isLeaf(inner) && !isList(inner) && isNamed(inner));
    const [option] = ranked(options, ({ name }) => [-name.length]);
    const inside =
      option && partsFor(inputsOf(option), member, walk, (field) => headIn(member, members, field));
    if (!option || !inside) return [];
    const { selection, unread, ...twin } = inside;
    return { member, parts: { [option.name]: { ...twin, from: '' } }, selection, unread };
  });
  return pairs.length > 0 ? unionOf(pairs) : undefined;
}

/** All that a field holds, for an input that says nothing of its shape. */
function everythingOf(field: OutputField, walk: Walk): Inside | undefined {
  if (isLeaf(field))
    return { type: walk.typeContext.types.valueType(field.type, field), selection: [], unread: [] };
  const list = listShapeOf(field);
  const inside = everythingIn(list?.rowType ?? typeOf(field), walk);
  return inside && (list || isList(field)) ? { ...inside, isList: true } : inside;
}

/** Other records go by their keys. */
function everythingIn(type: GraphQLNamedType, walk: Walk): Inside | undefined {
  if (walk.typeContext.targetOf(typeOf(envelopedField(type) ?? { type })))
    return valueNaming(type, undefined, walk);
  return entered(type, walk, (deeper) => {
    if (!isUnionType(type))
      return isAbstractType(type) ? undefined : ownPartsOf(type, deeper, ({ name }) => name);
    const members = type.getTypes();
    const pairs = members
      .filter(({ name }) => name !== 'Error')
      .map((member) => {
        const { parts, ...rest } = ownPartsOf(member, deeper, (field) => headIn(member, members, field));
        return { ...rest, member, parts: { __typename: { from: '__typename' }, ...parts } };
      });
    return { ...unionOf(pairs), id: 'id' };
  });
}

function ownPartsOf(type: GraphQLNamedType, walk: Walk, headOf: (field: OutputField) => string): Inside {
  const all = plainFieldsOf(type);
  // `tags_connection` gives what `tags` does.
  const fields = all.filter(({ name }) => !all.some((other) => name === `${other.name}_connection`));
  const whole: Inside = { selection: [], unread: [] };
  const parts: Record<string, Twin> = {};
  for (const field of fields) {
    const inside = everythingOf(field, walk);
    if (!inside) {
      whole.unread.push(field.name);
      continue;
    }
    const { selection, unread, ...twin } = inside;
    parts[field.name] = { ...twin, from: field.name };
    whole.selection.push(entryOf(field, selection, headOf(field)));
    whole.unread.push(...unread.map((inner) => `${field.name}.${inner}`));
  }
  return { ...whole, parts, ...(parts.id && { id: 'id' }) };
}

function unionOf(
  pairs: (Omit<Pairing, 'twin'> & { member: GraphQLNamedType; parts: Record<string, Twin> })[],
): Inside {
  const selected = pairs.filter(({ selection }) => selection.length > 0);
  return {
    members: Object.fromEntries(pairs.map(({ member, parts }) => [member.name, parts])),
    selection: [
      '__typename',
      ...selected.map(({ member, selection }): Selection[number] => [conditionOn(member), selection]),
    ],
    unread: [...new Set(pairs.flatMap(({ unread }) => unread))],
  };
}
