import { folded, wordsOf } from '@/lib/values/words';
import { isIdName, nounOf, nounOfName, VERSION_NAME } from '../names';
import {
  enumValuesOf,
  type Input,
  inputsOf,
  isBoolean,
  isDeprecated,
  isLeaf,
  isRequired,
  isSingleLeaf,
  type OutputField,
  typeOf,
} from '../schema/graph';
import { type Holder, holdersOf, startsWith } from '../schema/holders';
import type { Member } from '../schema/rowShape';
import type { Slot } from '../types';
import { memberFor, type NamedRows } from './namedRows';
import { equalitySlot, operatorsOf } from './spellings';

/** Hasura has `pk_columns`. */
const SELECTOR_NAME =
  /^(where|filters?|query|criteria|match|condition|by|keys?|id|pk|pkcolumns|primarykey|selector|identifier|lookup)$/;
const FILTER_NAME = /^(where|filters?|query|criteria|match|condition)$/;
const ID_ENDING = /(id|pk)$/i;
const KEY_TYPE = /(^| )(key|pk|id|identifier|one)( |$)/;
const VALUES_NAME =
  /^(set|data|input|patch|update|values?|fields|columns|attributes|attrs|objects?|record|item|changes|payload|params|args|dto|body|request|command|entity|model|options)$/;

/** `selector` names one record, `filter` any number of them; `values` can hold a key among what is written. */
export type Role = 'selector' | 'arguments' | 'values' | 'filter';
const ROLES: Role[] = ['selector', 'arguments', 'values', 'filter'];

type KeyHolder = Holder & { role: Role };

/** An update takes values as well as a key, and the two must be told apart. */
export type KeyUse = 'lookup' | 'update';

export interface KeyBinding {
  slots: Slot[];
  /** The filter that holds the key, if one does. */
  filter?: Holder;
}

/** True for the name of an object that holds a call's values: `data`, `input`, `updateInput`. */
export function isValuesName(name: string): boolean {
  return VALUES_NAME.test(folded(name).replace(/^(create|update|edit|delete|remove)(?=.)/, ''));
}

/** The places among a field's arguments where a record's key could be, the most telling first. */
export function keyHoldersOf(field: OutputField, namedRows: NamedRows): KeyHolder[] {
  const holders = holdersOf(field, 2, (input, parent) => {
    const name = folded(input.name);
    if (roleOf(parent) === 'filter') return false;
    if (roleOf(parent) === 'selector') return !namedRows.shape.named(name) && !/^(and|or|not)$/.test(name);
    const member = namedRows.shape.named(input.name);
    // A composite key can be an object of the row, and of the call.
    if (member && !isLeaf(member.field) && /^(id|key|pk)$/.test(name)) return true;
    if (member && (parent.chain.length > 0 || !isLeaf(member.field))) return false;
    const isOurs = (text: string): boolean => namedRows.nouns.some((noun) => nounOfName(text).includes(noun));
    // An optional condition only guards a write that names its record elsewhere.
    if (name === 'condition') return isRequired(input);
    if (SELECTOR_NAME.test(name) || isValuesName(input.name) || isOurs(input.name)) return true;
    if (parent.chain.length > 0 || name === 'cursor') return false;
    const isAllThereIs =
      field.args.length === 1 &&
      inputsOf(input).filter((inner) => namedRows.shape.named(inner.name)).length > 1;
    return isAllThereIs || isOurs(typeOf(input).name);
  });
  return holders
    .map((holder) => ({ ...holder, role: roleOf(holder) }))
    .sort((a, b) => ROLES.indexOf(a.role) - ROLES.indexOf(b.role));
}

/** Where a field takes each part of a key, or undefined if it does not take them all. */
export function bindKey(
  field: OutputField,
  namedRows: NamedRows,
  key: Member[],
  use: KeyUse = 'lookup',
): KeyBinding | undefined {
  if (key.length === 0) return undefined;
  const holders = keyHoldersOf(field, namedRows);
  // Beside a `where`, an id among the values is what gets written, not what is looked for.
  const choosesElsewhere = holders.some(({ role }) => role === 'selector' || role === 'filter');
  const direct = holders.filter(({ role }) => role !== 'filter' && !(role === 'values' && choosesElsewhere));
  const slots = key.map(
    (member) => direct.flatMap((holder) => slotIn(holder, holders, namedRows, member, use) ?? [])[0],
  );
  if (slots.every((slot) => slot !== undefined)) return { slots };

  for (const filter of holders.filter(({ role }) => role === 'filter')) {
    const filterSlots = key.map((member) => filterSlotIn(filter, member));
    if (filterSlots.every((slot) => slot !== undefined)) return { slots: filterSlots, filter };
  }
  return undefined;
}

/** True for an input that chooses any number of records. */
export function isFilter(holder: Holder): boolean {
  return roleOf(holder) === 'filter';
}

function roleOf({ chain, inputs }: Holder): Role {
  const chooser = chain.find(({ name }) => SELECTOR_NAME.test(folded(name)));
  if (!chooser) return chain.length === 0 ? 'arguments' : 'values';
  if (chooser !== chain.at(-1) || !FILTER_NAME.test(folded(chooser.name))) return 'selector';
  const typeWords = wordsOf(typeOf(chooser).name).slice(1);
  // Whatever else its name says, an input that can join conditions with "or" is a filter.
  const hasAlternatives = inputs.some(({ name }) => folded(name) === 'or');
  const isUnique = typeWords.includes('unique') || (!hasAlternatives && KEY_TYPE.test(typeWords.join(' ')));
  const takesOnlyKey = inputs.every(
    (input) => isSingleLeaf(input) && (isRequired(input) || isIdName(input.name)),
  );
  return isUnique || takesOnlyKey ? 'selector' : 'filter';
}

function slotIn(
  holder: KeyHolder,
  all: KeyHolder[],
  namedRows: NamedRows,
  member: Member,
  use: KeyUse,
): Slot | undefined {
  const ending = wordsOf(member.name).at(-1) ?? '';
  const couldBe = (input: Input): boolean =>
    ID_ENDING.test(input.name) || folded(input.name).endsWith(ending) || typeOf(input).name === 'ID';
  const inputs = holder.inputs.filter((input) => couldBe(input) && memberFor(input, namedRows) === member);
  const input =
    (member === namedRows.shape.id ? idNamedAfter(namedRows, holder) : undefined) ??
    inputs.find(isRequired) ??
    inputs.find(({ name }) => name === member.name) ??
    inputs[0];
  if (!input || (use === 'update' && isNewValue(input, holder, all, namedRows))) return undefined;
  return { field: member.name, at: [...holder.at, input.name], scalar: typeOf(input).name };
}

/** Beside a `lineId`, the bare `id` of `checkoutLineDelete` is that of something else, such as the checkout. */
function idNamedAfter({ shape, nouns }: NamedRows, { inputs }: Holder): Input | undefined {
  if (!inputs.some(({ name }) => name === 'id')) return undefined;
  return inputs.find((input) => {
    const words = wordsOf(input.name);
    if (words.length < 2 || words.at(-1) !== 'id' || !isSingleLeaf(input)) return false;
    const noun = nounOf(words.slice(0, -1));
    const typeWords = wordsOf(shape.type.name);
    const isOurs =
      nouns.includes(noun) || typeWords.some((_, start) => nounOf(typeWords.slice(start)) === noun);
    return isOurs && !isDeprecated(input) && !shape.named(input.name) && !shape.named(noun);
  });
}

/** In an update, an input named after a key field can be that field's new value, and not the way to the record. */
function isNewValue(input: Input, holder: KeyHolder, all: KeyHolder[], namedRows: NamedRows): boolean {
  if (holder.role === 'selector') return false;
  const isOwnId = (other: Input): boolean => {
    const member = memberFor(other, namedRows);
    return member !== undefined && (member === namedRows.shape.id || isIdName(member.name));
  };
  const outer = all
    .filter((other) => other !== holder && startsWith(holder.at, other.at))
    .flatMap(({ inputs }) => inputs.filter(isSingleLeaf));
  if (outer.some(isOwnId)) return true;
  if (isRequired(input)) return false;
  const couldLocate = (other: Input): boolean =>
    isRequired(other) &&
    !isBoolean(other) &&
    enumValuesOf(other).length === 0 &&
    !VERSION_NAME.test(folded(other.name));
  const isBesideValues = holder.role === 'arguments' && all.some(({ role }) => role === 'values');
  return (
    !(isOwnId(input) || isBesideValues) ||
    outer.some(couldLocate) ||
    holder.inputs.some((other) => isRequired(other) && isOwnId(other))
  );
}

/** Neo4j has both `id` and `id_EQ`, and its version decides which of them is deprecated. */
function filterSlotIn({ at, inputs }: Holder, { name }: Member): Slot | undefined {
  const spellings = inputs.filter((input) => input.name === name || input.name === `${name}_EQ`);
  const input = spellings.find((other) => !isDeprecated(other)) ?? spellings[0];
  return input && equalitySlot(name, [...at, input.name], operatorsOf(input));
}
