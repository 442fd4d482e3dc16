import { indexed } from '@/lib/values/indexed';
import { memoised } from '@/lib/values/memo';
import { wordsOf } from '@/lib/values/words';
import { firstNamed, nounOf, nounOfName, vocabulary } from '../names';
import type { KeyedRows } from '../rows/keyedRows';
import { memberFor } from '../rows/namedRows';
import type { RowLayout, ToMany } from '../rows/rowLayout';
import { type Input, inputsOf, isBoolean, isLeaf, isList, isRequired, typeOf } from '../schema/graph';
import { fitsAsId } from '../schema/scalarFit';
import type { Linker, Place, Slot } from '../types';

const CONNECTS = vocabulary('connect link add attach sync');
const DISCONNECTS = vocabulary('disconnect unlink detach');
const VERB = /^(add|remove)$/;
const KEY_WRAPPERS = vocabulary('where node');

export interface ToOneInput {
  /** From the input to the place that takes the other record. */
  at: Place;
  key: Slot[];
  /** From the input to a flag that empties the relation. */
  disconnectAt?: Place;
  /** It takes a whole record, so a key that names none makes one. */
  mayCreate?: boolean;
}

/** How an input points a to-one relation at an existing record. Inputs that create or delete one are never used. */
export function toOneInputOf(input: Input, target: KeyedRows): ToOneInput | undefined {
  if (isList(input)) return undefined;
  const members = inputsOf(input);
  const connect = firstNamed(members, [...CONNECTS, 'set']);
  if (!connect) {
    const key = keySlotsIn(input, target, 0);
    return key && { at: [], key, mayCreate: members.length > key.length };
  }
  const key =
    isList(connect) || members.some((other) => other !== connect && isRequired(other))
      ? undefined
      : keySlotsIn(connect, target, 2);
  const disconnect = firstNamed(members.filter(isBoolean), DISCONNECTS);
  return key && { at: [connect.name], key, ...(disconnect && { disconnectAt: [disconnect.name] }) };
}

/** A row can have a hundred relations, and each of them asks about every input of its update. */
const toManyFinderOf = memoised((layout: RowLayout) => {
  const byNoun = indexed(layout.toMany, ({ name }) => [nounOfName(name)]);
  return memoised(({ name }: Input): ToMany | undefined => {
    if (layout.filtered(name)) return undefined;
    const namesakes = byNoun.get(nounOfName(name));
    const whole = namesakes?.find((relation) => relation.name === name) ?? namesakes?.[0];
    const words = wordsOf(name);
    if (whole || words.at(-1) !== 'ids') return whole;
    const goingBy = (start: number): ToMany | undefined => byNoun.get(nounOf(words.slice(start, -1)))?.[0];
    return goingBy(0) ?? (VERB.test(words[0] ?? '') ? goingBy(1) : undefined);
  });
});

/** The to-many relation that an input such as `tags`, `tagIds` or `addTagIds` is about. */
export function toManyFor(input: Input, layout: RowLayout): ToMany | undefined {
  return toManyFinderOf(layout)(input);
}

/** The verb of an input such as `addTagIds`. In `addOns` it is only a part of the relation's name. */
export function verbOf({ name }: Input, relation: ToMany): string | undefined {
  const [first = '', ...rest] = wordsOf(name);
  return VERB.test(first) && nounOf(rest.slice(0, -1)) === nounOfName(relation.name) ? first : undefined;
}

export interface ToManyInput {
  add?: Linker;
  /** Takes records out and leaves them be. */
  disconnect?: Linker;
  /** Takes records out, which some servers do by deleting those that cannot stand alone. */
  remove?: Linker;
  replace?: Linker;
}

/** The lists of existing records that an input takes for a to-many relation. */
export function toManyInputOf(input: Input, at: Place, relation: ToMany): ToManyInput {
  const { target } = relation;
  const linkerOf = (list: Input | undefined, place: Place, replaces: boolean): Linker | undefined => {
    const key = list && isList(list) ? keySlotsIn(list, target, 2) : undefined;
    return key && { at: place, key, replaces };
  };
  const verb = verbOf(input, relation);
  if (verb) return { [verb]: linkerOf(input, at, false) };
  if (isList(input)) {
    // A list of whole records is how nested writes are spelled, and what it leaves out may be deleted.
    const takesOnlyKeys = inputsOf(input).length <= target.keyMembers.length;
    return { replace: takesOnlyKeys ? linkerOf(input, at, true) : undefined };
  }
  const members = inputsOf(input);
  if (members.some(isRequired)) return {};
  const named = (names: readonly string[], replaces: boolean): Linker | undefined => {
    const list = firstNamed(members, names);
    return list && linkerOf(list, [...at, list.name], replaces);
  };
  return {
    add: named(
      CONNECTS.filter((name) => name !== 'sync'),
      false,
    ),
    disconnect: named(DISCONNECTS, false),
    remove: named(['remove'], false),
    replace: named(['set', 'sync'], true),
  };
}

/** Where a value of an input's type, or an item of it, takes a record's key. */
export function keySlotsIn(input: Input, target: KeyedRows, depth: number): Slot[] | undefined {
  const [only, another] = target.keyMembers;
  if (!only) return undefined;
  if (isLeaf(input)) {
    const fits = !another && fitsAsId(target.shape, only, input);
    return fits ? [{ field: only.name, at: [], scalar: typeOf(input).name }] : undefined;
  }
  const members = inputsOf(input);
  const chosen = target.keyMembers.map((member) =>
    members.find((inner) => memberFor(inner, target) === member),
  );
  if (chosen.every((inner) => inner !== undefined)) {
    if (members.some((inner) => isRequired(inner) && !chosen.includes(inner))) return undefined;
    return chosen.map((inner, index) => ({
      field: target.keyMembers[index]?.name ?? inner.name,
      at: [inner.name],
      scalar: typeOf(inner).name,
    }));
  }
  const objects = depth > 0 ? members.filter((inner) => !isLeaf(inner) && !isList(inner)) : [];
  // A composite key can have an object of its own, in which every part is required.
  const wrapper =
    firstNamed(objects, KEY_WRAPPERS) ??
    objects.find((inner) => another && inputsOf(inner).every(isRequired));
  if (!wrapper || members.some((inner) => inner !== wrapper && isRequired(inner))) return undefined;
  return keySlotsIn(wrapper, target, depth - 1)?.map((slot) => ({ ...slot, at: [wrapper.name, ...slot.at] }));
}
