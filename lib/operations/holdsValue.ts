import type { Twin, WriteField } from '@/lib/model/types';
import type { Json, Value } from '@/lib/values/json';
import { isEmpty, isObject, memberOf, own } from '@/lib/values/json';
import { identityOf } from '@/lib/values/reference';
import type { NamedTypes } from '@/lib/values/valueType';
import { isLabelledReference } from './form';
import { partsOf } from './inputValues';
import { hasSameMeaning } from './sameMeaning';

/** What is known of the input that a value was given to. */
type Input = Partial<Pick<WriteField, 'type' | 'twin'>>;

/**
 * Whether a server that now gives `held` holds what it was `sent`. It may respell a value, give embedded objects
 * new ids and fill in their blanks. Unless `isOrdered`, it may list items in an order of its own.
 */
export function holdsValue(
  held: Value,
  sent: Value,
  input: Input,
  types: NamedTypes,
  isOrdered: boolean,
): boolean {
  const { type, twin } = input;
  // A file cannot be compared with what the server makes of it.
  if (sent instanceof Blob) return true;
  if (isEmpty(held) && isEmpty(sent)) return (held === '') === (sent === '');

  if (Array.isArray(held) && Array.isArray(sent) && (twin || type?.kind === 'list')) {
    const item = { twin, type: type?.kind === 'list' ? type.item : undefined };
    const matches = (a: Value, b: Value): boolean => holdsValue(a, b, item, types, isOrdered);
    if (held.length !== sent.length) return false;
    return (
      sent.every((one, index) => matches(held[index] ?? null, one)) ||
      (!isOrdered && canBePaired(held, sent, matches))
    );
  }

  if (isObject(held) && isObject(sent) && (twin?.parts || twin?.members || type?.kind === 'object')) {
    const inputs = type?.kind === 'object' ? own(types.inputs, type.name)?.fields : undefined;
    const parts = twin && partsOf(twin, sent);
    return Object.entries(sent).every(([name, member]) => {
      const now = memberOf(held, name);
      if (name === twin?.id || (member === null && isEmpty(now))) return true;
      if (now === undefined) return twin?.members === undefined;
      const inner = { type: inputs?.find((field) => field.name === name)?.type, twin: own(parts, name) };
      return holdsValue(now, member, inner, types, isOrdered);
    });
  }
  return hasSameMeaning(held as Json, sent as Json, type);
}

/** True if the items that two lists share stand in another order. */
export function isReordered(before: Value | undefined, after: Value, twin: Twin | undefined): boolean {
  if (!Array.isArray(before) || !Array.isArray(after)) return false;
  const identify = (item: Value): string =>
    isLabelledReference(item) ? identityOf(item) : JSON.stringify(memberOf(item, twin?.id ?? '') ?? item);
  const [earlier, later] = [before.map(identify), after.map(identify)];
  const shared = (ids: string[], others: string[]): string => ids.filter((id) => others.includes(id)).join();
  return shared(earlier, later) !== shared(later, earlier);
}

function canBePaired(held: Value[], sent: Value[], matches: (held: Value, sent: Value) => boolean): boolean {
  const free = [...held];
  return sent.every((item) => {
    const index = free.findIndex((other) => matches(other, item));
    return index !== -1 && free.splice(index, 1).length === 1;
  });
}
