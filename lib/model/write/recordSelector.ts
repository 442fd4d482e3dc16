import type { JsonObject } from '@/lib/values/json';
import { folded, wordsOf } from '@/lib/values/words';
import { unglued, VERSION_NAME } from '../names';
import { bindKey, type KeyBinding, keyHoldersOf } from '../rows/keySlots';
import { memberFor } from '../rows/namedRows';
import type { RowLayout } from '../rows/rowLayout';
import {
  type Input,
  isDeprecated,
  isList,
  isRequired,
  type OutputField,
  plainFieldsOf,
  type RootField,
  typeOf,
} from '../schema/graph';
import { isSamePlace } from '../schema/holders';
import { locate } from '../schema/locateRow';
import { endsInId } from '../schema/rowShape';
import type { Place, Slot, Write } from '../types';
import type { WriteSlot } from './intents';
import { isAboutRow } from './valueInputs';

const BULK_WORD = /^(many|bulk|batch|all|multiple)$/;
/** Hasura has `affected_rows`, pg_graphql `affectedCount`, and nestjs-query `updatedCount`. */
const BULK_RESULT = /^(affectedrows|affectedcount|updatedcount|deletedcount|ids)$/;

/** How a mutation is kept to one record. */
export interface RecordSelector extends Pick<Write, 'key' | 'guard'> {
  /** The argument that caps it at one row, if it needs one. */
  cap: JsonObject;
  /** Inputs that name the record in another way, and so must be neither sent nor edited. */
  otherSelectors: Place[];
  takesFilter: boolean;
  /** Nothing in the schema keeps it to one row. */
  isUncapped: boolean;
  /** Its name or its answer is that of a generator's second, bulk form of a write. */
  isBulk: boolean;
}

/** For a create, and for a singleton's update. */
export const NO_SELECTOR: RecordSelector = {
  key: [],
  cap: {},
  otherSelectors: [],
  takesFilter: false,
  isUncapped: false,
  isBulk: false,
};

/** How an update or a delete names one of a list's records, or why it cannot. */
export function recordSelectorOf(
  root: RootField,
  slot: WriteSlot,
  layout: RowLayout,
  listField: OutputField,
): RecordSelector | string {
  const { field } = root;
  const binding = bindKey(field, layout, layout.keyMembers, slot === 'update' ? 'update' : 'lookup');
  if (!binding) {
    const takesHiddenId = layout.hasHiddenId && field.args.some(({ name }) => name === 'id');
    return takesHiddenId ? 'takes a database id that the API does not show' : 'does not take the whole key';
  }

  const { filter, slots } = binding;
  if (!filter && leavesOtherId(field, layout, slots)) return 'also takes the id of another record';
  const capArgument = filter && field.args.find(({ name }) => folded(name) === 'atmost');
  const isBulk = isBulkForm(field, layout, binding);
  const recordSelector: RecordSelector = {
    key: [...slots, ...locatorsOf(field, layout, binding, slot)],
    cap: capArgument ? { [capArgument.name]: 1 } : {},
    otherSelectors: otherSelectorsOf(field, layout, binding),
    takesFilter: filter !== undefined,
    isUncapped: !capArgument && (isBulk || (filter !== undefined && !isForOne(field, layout))),
    isBulk,
  };
  const filterInput = filter?.chain.at(-1);
  if (!recordSelector.isUncapped || !filter || !filterInput) return recordSelector;
  const listArgument = listField.args.find((argument) => typeOf(argument) === typeOf(filterInput))?.name;
  if (!listArgument) return 'takes a filter that the list cannot be read by';
  return { ...recordSelector, guard: { filterAt: filter.at, listArgument } };
}

/** Required inputs that help to find the record, such as its parent's id. They are never the user's to change. */
function locatorsOf(field: OutputField, layout: RowLayout, { slots }: KeyBinding, slot: WriteSlot): Slot[] {
  const holders = keyHoldersOf(field, layout);
  return holders.flatMap(({ at, inputs, role, chain }) => {
    const isUsed = chain.length === 0 || slots.some((keySlot) => isSamePlace(keySlot.at.slice(0, -1), at));
    const inner = holders.filter((other) => other.role === 'values' && other.chain.length > chain.length);
    return inputs.flatMap((input) => {
      const place = [...at, input.name];
      const member = isUsed && isRequired(input) && !isVersion(input, layout) && memberFor(input, layout);
      if (!member || slots.some((keySlot) => isSamePlace(keySlot.at, place))) return [];
      const isRepeated = inner.some((other) => other.inputs.some(({ name }) => name === input.name));
      const locates =
        role === 'selector' || slot === 'delete' || isRepeated || (inner.length > 0 && endsInId(input.name));
      return locates ? [{ field: member.name, at: place, scalar: typeOf(input).name }] : [];
    });
  });
}

/** True if the key goes in beside a bare `id`, which is then a parent's and not known. */
function leavesOtherId(field: OutputField, layout: RowLayout, slots: Slot[]): boolean {
  const own = slots.find((slot) => slot.field === layout.shape.id?.name && slot.at.at(-1) !== 'id');
  const holder = own && keyHoldersOf(field, layout).find(({ at }) => isSamePlace(at, own.at.slice(0, -1)));
  return holder?.inputs.some((input) => input.name === 'id' && !isDeprecated(input)) ?? false;
}

/** An optional key is one way among several: beside it stand the others, which the getter takes too. */
function otherSelectorsOf(field: OutputField, layout: RowLayout, { slots }: KeyBinding): Place[] {
  return keyHoldersOf(field, layout).flatMap(({ at, inputs, role }) => {
    const isKey = ({ name }: Input): boolean => slots.some((slot) => isSamePlace(slot.at, [...at, name]));
    if (role === 'filter' || !inputs.some((input) => isKey(input) && !isRequired(input))) return [];
    const selects = (input: Input): boolean =>
      layout.selectors.some((member) => member === memberFor(input, layout));
    return inputs
      .filter((input) => !isKey(input) && !isRequired(input) && selects(input))
      .map(({ name }) => [...at, name]);
  });
}

function isBulkForm(field: OutputField, { shape }: RowLayout, { filter }: KeyBinding): boolean {
  const words = wordsOf(field.name);
  if (words.some((word) => BULK_WORD.test(word) && !wordsOf(shape.type.name).includes(word))) return true;
  // Hasura DDN counts the rows even of `updateBookById`.
  if (typeOf(field) === shape.type || (!filter && words.includes('by'))) return false;
  const answerNames = plainFieldsOf(typeOf(field)).map(({ name }) => folded(name));
  return answerNames.some((name) => BULK_RESULT.test(name)) || answerNames.join() === 'count';
}

/** A "one" in its name or its payload's, with an answer that is one record, caps a filter at a single row. */
function isForOne(field: OutputField, { shape }: RowLayout): boolean {
  const answer = typeOf(field);
  const row = locate(answer, shape.type);
  const countIn = (name: string): number => unglued(wordsOf(name)).filter((word) => word === 'one').length;
  // A `OneTimeCode` has the word anyway.
  const saysOne = [field.name, answer.name].some((name) => countIn(name) > countIn(shape.type.name));
  return saysOne && !isList(field) && row?.isMany === false;
}

export function isVersion(input: Input, layout: RowLayout): boolean {
  return VERSION_NAME.test(folded(input.name)) && isAboutRow(input, layout);
}
