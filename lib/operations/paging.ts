import { styleOf } from '@/lib/model/paging';
import { nest, readPath } from '@/lib/model/places';
import type { Paging, Selection } from '@/lib/model/types';
import { errorText } from '@/lib/values/errorText';
import type { ResultError } from '@/lib/values/failure';
import type { ExactNumber } from '@/lib/values/json';
import { digitsOf, isNumber, type Json, numberFrom } from '@/lib/values/json';
import type { Position } from './position';

const SIZE_WORDS =
  /\b(first|last|limits?|take|size|page_?size|per_?page|records|results|rows|items|nodes)\b/i;
const EXCESS_WORDS =
  /exceed|max|too (many|large|big|high)|at most|(greater|more|less|larger) than|between|up to/i;
const COST_WORDS = /complex|\bcost|too expensive/i;
const THROTTLE_WORDS = /rate.?limit|throttl|too many requests/i;

/** How many items at the start of the answer have been given before. */
export function overlapOf(paging: Paging, position: Position): number {
  return styleOf(paging).overlapOf?.(position) ?? 0;
}

export function selectPaging(paging: Paging, itemsAt: string[]): Selection {
  const hasNext = paging.hasNextAt ? nest(paging.hasNextAt) : [];
  const cursor = styleOf(paging).cursorOf?.(paging);
  if (!cursor) return hasNext;
  return [...hasNext, ...nest(cursor.of === 'list' ? cursor.at : [...itemsAt, ...cursor.at])];
}

/** The position after a page, or null if it was the last. */
export function advance(paging: Paging, from: Position, list: Json, items: Json[]): Position | null {
  const hasNext = paging.hasNextAt && readPath(list, paging.hasNextAt);
  if (hasNext === false) return null;
  const style = styleOf(paging);
  const count = Math.max(0, items.length - overlapOf(paging, from));
  const offset = from.offset + count;
  const isAtTotal = isNumber(from.total) && offset >= Number(digitsOf(from.total));
  const cursor = style.cursorOf?.(paging);
  const changes = style.advance(paging, from, {
    count,
    isExhausted: count === 0 || (hasNext !== true && count < from.size && isAtTotal),
    cursor: cursor && readPath(cursor.of === 'list' ? list : items.at(-1), cursor.at),
  });
  return changes && { ...from, offset, pages: from.pages + 1, ...changes };
}

/** True if a list that takes only a limit has stopped growing just where a server might cut it off. */
export function mayBeCapped(paging: Paging, count: number): boolean {
  const { rereads = false } = styleOf(paging);
  return rereads && paging.sizeAt !== undefined && !paging.hasNextAt && isUsualCap(count);
}

export function isUsualCap(count: number): boolean {
  return [10, 20, 25, 30, 50, 100, 200, 250, 500, 1000].includes(count);
}

/** A smaller page size to try, if the errors say that this one asks too much. */
export function smallerSize(errors: ResultError[], size: number): number | undefined {
  const text = errors.map(errorText).join('\n');
  if (size <= 1 || THROTTLE_WORDS.test(text)) return undefined;
  if (COST_WORDS.test(text)) return Math.ceil(size / 4);
  if (!SIZE_WORDS.test(text) || !EXCESS_WORDS.test(text) || /depth|deep/i.test(text)) return undefined;
  const named = (text.match(/\d+/g) ?? []).map(Number).filter((number) => number > 1 && number < size);
  return named.length > 0 ? Math.max(...named) : Math.ceil(size / 2);
}

export type Total = number | ExactNumber;

/** Large counts often travel as text. */
export function totalFrom(value: Json | undefined): Total | null {
  if (typeof value === 'string' && /^(0|[1-9]\d*)$/.test(value)) return numberFrom(value);
  return isNumber(value) ? value : null;
}
