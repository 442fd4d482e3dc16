import { nest, readPath, withValue } from '@/lib/model/places';
import type { Paging, Selection } from '@/lib/model/types';
import { errorText } from '@/lib/values/errorText';
import type { ExactNumber } from '@/lib/values/json';
import { digitsOf, isNumber, type Json, numberFrom, type Variables } from '@/lib/values/json';
import type { AnswerError } from './execute';
import type { Position } from './view';

const SIZE_WORDS =
  /\b(first|last|limits?|take|size|page_?size|per_?page|records|results|rows|items|nodes)\b/i;
const EXCESS_WORDS =
  /exceed|max|too (many|large|big|high)|at most|(greater|more|less|larger) than|between|up to/i;
const COST_WORDS = /complex|\bcost|too expensive/i;
const THROTTLE_WORDS = /rate.?limit|throttl|too many requests/i;

/** The arguments that ask for the page at a position. */
export function pageVariables(paging: Paging, { offset, size, cursor, firstPage = 1 }: Position): Variables {
  // A list with a limit and nothing else can only be read again from its start, for longer.
  const limit = paging.style === 'none' ? offset + size : size;
  const sized = paging.sizeAt ? withValue({}, paging.sizeAt, limit) : {};
  switch (paging.style) {
    case 'none':
      return sized;
    case 'offset':
      return withValue(sized, paging.offsetAt, offset);
    case 'page':
      return withValue(sized, paging.pageAt, firstPage + Math.floor(offset / size));
    case 'cursor':
      return cursor === undefined ? sized : withValue(sized, paging.afterAt, cursor);
  }
}

/** How many items at the start of the answer have been given before. */
export function overlapOf(paging: Paging, { offset, size }: Position): number {
  if (paging.style === 'none') return offset;
  return paging.style === 'page' ? offset % size : 0;
}

export function selectPaging(paging: Paging, itemsAt: string[]): Selection {
  const hasNext = paging.hasNextAt ? nest(paging.hasNextAt) : [];
  if (paging.style !== 'cursor') return hasNext;
  const { of, at } = paging.cursor;
  return [...hasNext, ...nest(of === 'list' ? at : [...itemsAt, ...at])];
}

/** The position after a page, or null if it was the last. A short page proves nothing: it may have been capped. */
export function advance(paging: Paging, from: Position, list: Json, items: Json[]): Position | null {
  const hasNext = paging.hasNextAt && readPath(list, paging.hasNextAt);
  if (hasNext === false) return null;
  const count = Math.max(0, items.length - overlapOf(paging, from));
  const next = { ...from, offset: from.offset + count, pages: from.pages + 1 };

  if (paging.style === 'cursor') {
    const cursor = readPath(paging.cursor.of === 'list' ? list : items.at(-1), paging.cursor.at) ?? '';
    return cursor === '' ? null : { ...next, cursor };
  }
  const isShort = count < from.size;
  const isAtTotal = isNumber(from.total) && next.offset >= Number(digitsOf(from.total));
  if (count === 0 || (hasNext !== true && isShort && isAtTotal)) return null;
  if (paging.style === 'none') return paging.sizeAt ? { ...next, size: next.offset } : null;
  if (paging.style === 'offset') return next;
  // Page numbers count in the size that the server really uses, which its first page shows.
  if (from.offset === 0) return { ...next, size: count };
  return { ...next, offset: (Math.floor(from.offset / from.size) + 1) * from.size };
}

/** True if a list that takes only a limit has stopped growing just where a server might cut it off. */
export function mayBeCapped({ style, sizeAt, hasNextAt }: Paging, count: number): boolean {
  return style === 'none' && sizeAt !== undefined && !hasNextAt && isUsualCap(count);
}

export function isUsualCap(count: number): boolean {
  return [10, 20, 25, 30, 50, 100, 200, 250, 500, 1000].includes(count);
}

/** A smaller page size to try, if the errors say that this one asks too much. */
export function smallerSize(errors: AnswerError[], size: number): number | undefined {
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
