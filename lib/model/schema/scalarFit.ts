import { isNumberKind } from '@/lib/values/numbers';
import { enumValuesOf, type Input, isBoolean, typeOf } from './graph';
import type { Member, RowShape } from './rowShape';
import { plainKindOf } from './scalarKind';

/** True if the values of a row's field can be given to an input, lists aside. */
export function fitsInput(field: Member['field'] | Input, input: Input): boolean {
  const [given, taken] = [typeOf(field), typeOf(input)];
  if (given === taken) return true;
  const accepted = enumValuesOf(input);
  if (accepted.length > 0) {
    const possible = enumValuesOf(field);
    return possible.length > 0 && possible.every((value) => accepted.includes(value));
  }
  const [from, to] = [plainKindOf(given.name), plainKindOf(taken.name)];
  if (to === 'file' || (from === 'boolean') !== (to === 'boolean')) return false;
  if (to === 'json' || from === 'json') return to === 'json';
  return !isNumberKind(to) || isNumberKind(from) || from === 'id';
}

/** True if an input can take a member as an id. An opaque global id is never a number or a UUID. */
export function fitsAsId(shape: RowShape, member: Member, input: Input): boolean {
  if (isBoolean(input) && !isBoolean(member.field)) return false;
  const kind = plainKindOf(typeOf(input).name);
  const isOpaque = member === shape.globalId;
  return isOpaque ? kind === 'id' || kind === 'text' || kind === 'json' : fitsInput(member.field, input);
}
