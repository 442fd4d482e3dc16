import type { Cell } from '../database/database';
import { apiError } from '../shared/errors';
import { orderKey, type SortTerm } from '../sql/order';

/** Where a row is in an order: its values, or, where there is no key, how many rows lead up to it. */
export type Position = Cell[] | number;

export function cursorAt(order: SortTerm[], position: Position): string {
  return Buffer.from(JSON.stringify([orderKey(order), position])).toString('base64url');
}

/** A cursor names its order, because under another it would quietly skip or repeat rows. */
export function positionOf(cursor: string, order: SortTerm[], keyed: boolean): Position {
  const [name, position] = decode(cursor);
  if (name === orderKey(order)) {
    if (keyed && isCells(position) && position.length === order.length) return position;
    if (!keyed && typeof position === 'number' && Number.isSafeInteger(position) && position > 0)
      return position;
  }
  throw apiError('BAD_USER_INPUT', 'This cursor does not come from this list in this order.');
}

function decode(cursor: string): unknown[] {
  try {
    return [...JSON.parse(Buffer.from(cursor, 'base64url').toString())];
  } catch {
    return [];
  }
}

function isCells(value: unknown): value is Cell[] {
  return Array.isArray(value) && value.every((cell) => cell === null || typeof cell === 'string');
}
