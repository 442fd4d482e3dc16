import { folded } from '@/lib/values/words';
import { nounOfName, VERSION_NAME } from '../names';
import { isValuesName } from '../rows/keySlots';
import type { RowLayout } from '../rows/rowLayout';
import { type Input, inputsOf, isLeaf, isList, isRequired, type OutputField, typeOf } from '../schema/graph';
import { type Holder, holderIn, startsWith } from '../schema/holders';
import { ranked } from '../schema/ranking';
import { isMutationId } from '../schema/requirements';
import { endsInId } from '../schema/rowShape';
import { plainKindOf } from '../schema/scalarKind';
import type { Place } from '../types';
import { removerBeside, withoutOperators } from './operatorInputs';

const MAX_DEPTH = 3;
/** Hasura has `on_conflict`, `_inc`, `_append`, `_prepend` and `pk_columns`. */
const NEVER_VALUES =
  /^(where|filters?|condition|onconflict|inc|append|prepend|delete\w*|create|remove|connect|disconnect|pkcolumns)$/;
/** Payload has `draft`, `autosave`, `fallbackLocale` and `trash`. */
const CONTROL_NAME = /^(draft|autosave|locale|fallbacklocale|upsert|trash)$/;

export interface ValueInput {
  input: Input;
  at: Place;
  /** It stands beside the object that holds the values, so it may steer the write rather than be written. */
  isBeside: boolean;
  /** Where a null empties it, if one at `at` would be skipped. */
  removeAt?: Place;
}

/** The inputs that take a record's values, wherever a mutation keeps them, and the holder that they are in. */
export function valueInputsOf(
  field: OutputField,
  layout: RowLayout,
  taken: Place[],
  mode: 'create' | 'update',
): { inputs: ValueInput[]; holder: Holder } {
  const inputs: ValueInput[] = [];
  let holder: Holder = { at: [], inputs: field.args, chain: [] };
  let removerAt: Place | undefined;
  for (;;) {
    const { at } = holder;
    const container = holder.chain.length < MAX_DEPTH ? containerIn(holder, layout, taken, mode) : undefined;
    for (const input of holder.inputs) {
      const place = [...at, input.name];
      if (input === container || taken.some((other) => startsWith(other, place))) continue;
      if (!isOffered(input, layout, container ? mode : undefined)) continue;
      // A list that can only be extended cannot be edited.
      if (removerAt && isList(input)) continue;
      const removal = removerAt && { removeAt: [...removerAt, input.name] };
      inputs.push({ input, at: place, isBeside: Boolean(container), ...removal });
    }
    if (!container) return { inputs: withoutOperators(inputs, layout), holder };
    const remover = removerBeside(container, holder);
    removerAt = remover && [...at, remover.name];
    holder = holderIn(holder, container);
  }
}

/** True if an input is named after one of the row's fields or relations. */
export function isAboutRow({ name }: Input, layout: RowLayout): boolean {
  return Boolean(
    layout.filtered(name) ?? layout.shape.named(name) ?? layout.shape.named(name.replace(/^new_?/, '')),
  );
}

function isOffered(input: Input, layout: RowLayout, besideIn: 'create' | 'update' | undefined): boolean {
  const name = folded(input.name);
  if (isMutationId(input)) return false;
  if (isRequired(input)) return true;
  if (besideIn === undefined)
    return isAboutRow(input, layout) || !(CONTROL_NAME.test(name) || NEVER_VALUES.test(name));
  if (plainKindOf(typeOf(input).name) === 'file' || (VERSION_NAME.test(name) && isAboutRow(input, layout)))
    return true;
  return besideIn === 'create' && isLeaf(input) && !CONTROL_NAME.test(name);
}

function containerIn(
  holder: Holder,
  layout: RowLayout,
  taken: Place[],
  mode: 'create' | 'update',
): Input | undefined {
  const overlapOf = (inputs: readonly Input[]): number =>
    inputs.filter((input) => isAboutRow(input, layout)).length;
  const holdsKey = (input: Input): boolean =>
    taken.some((place) => startsWith(place, [...holder.at, input.name]));
  const isNamedSo = ({ name }: Input): boolean =>
    isValuesName(name) || layout.nouns.some((noun) => nounOfName(name).includes(noun));
  const ownOverlap = overlapOf(holder.inputs.filter((input) => !holdsKey(input)));

  const candidates = holder.inputs.filter((input) => {
    const inner = inputsOf(input);
    if (inner.length === 0 || NEVER_VALUES.test(folded(input.name)) || (isList(input) && mode === 'update'))
      return false;
    const isTaken = ({ name }: Input): boolean =>
      taken.some((place) => startsWith(place, [...holder.at, input.name, name]));
    // An object of nothing but ids refers to the record, whose values stand beside it.
    if (
      inner.some(isTaken) &&
      inner.every((other) => isTaken(other) || (endsInId(other.name) && !layout.filtered(other.name)))
    )
      return false;
    const member = layout.shape.named(input.name);
    if (member && (!isLeaf(member.field) || holder.chain.length > 0)) return false;
    const overlap = overlapOf(inner);
    return isNamedSo(input)
      ? overlap >= ownOverlap || isRequired(input) || holdsKey(input)
      : overlap > ownOverlap + 1;
  });
  const [best] = ranked(candidates, (input) => [
    !isNamedSo(input),
    !holdsKey(input),
    isList(input),
    -overlapOf(inputsOf(input)),
  ]);
  return best;
}
