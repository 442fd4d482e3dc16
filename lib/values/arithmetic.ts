import Decimal from 'decimal.js';
import { stringifyExact } from './exactJson';
import { isNumber, type Value } from './json';
import { epochSecondsOf, impossibilityOf, isMomentKind, readMoment } from './moment';
import { digitsIn, isNumberKind } from './numbers';
import { isReference, keyTextOf } from './reference';
import type { ValueType } from './valueType';

/** The library's highest precision: by default it rounds every result to 20 digits. */
const Exact = Decimal.clone({ precision: 1e9 });

/** `1e999999999 + 1` would fill the memory with its digits. */
const VAST_EXPONENT = /e[+-]?0*[1-9]\d{5}/i;

const collator = new Intl.Collator(undefined, { numeric: true });

/**
 * The exact sum, with as many decimal places as the longest term. Nulls are skipped.
 * It is null when there is nothing to add, or a term that cannot be added.
 */
export function sum(values: (Value | undefined)[]): string | null {
  let total: Decimal | undefined;
  let places = 0;
  for (const value of values) {
    if (value === null || value === undefined) continue;
    const digits = digitsIn(value);
    if (digits === undefined || VAST_EXPONENT.test(digits)) return null;
    total = total?.plus(digits) ?? new Exact(digits);
    places = Math.max(places, /\.(\d+)$/.exec(digits)?.[1]?.length ?? 0);
  }
  return total?.toFixed(Math.max(places, total.decimalPlaces())) ?? null;
}

/** The mean of `count` terms with this sum. One that runs on for six more places than the sum is cut, and says so. */
export function average(total: string, count: number): string {
  const places = /\.(\d+)$/.exec(total)?.[1]?.length ?? 0;
  const scale = `1e${places + 6}`;
  const scaled = new Exact(total).times(scale);
  const mean = scaled.dividedToIntegerBy(count).dividedBy(scale);
  return scaled.modulo(count).isZero()
    ? mean.toFixed(Math.max(places, mean.decimalPlaces()))
    : `${mean.toFixed(places + 6)}…`;
}

/**
 * A sort order: numbers by exact size, timestamps by instant, the rest as text, and nulls last.
 * Without a type, whatever reads as a number is one.
 */
export function compare(a: Value | undefined, b: Value | undefined, type?: ValueType): number {
  if (a === null || a === undefined) return b === null || b === undefined ? 0 : 1;
  if (b === null || b === undefined) return -1;

  const [sizeOfA, sizeOfB] = [sizeOf(a, type), sizeOf(b, type)];
  if (sizeOfA && sizeOfB) return sizeOfA.comparedTo(sizeOfB);
  if (sizeOfA || sizeOfB) return sizeOfA ? -1 : 1;
  return collator.compare(sortText(a, type), sortText(b, type));
}

function sizeOf(value: Value, type: ValueType | undefined): Decimal | undefined {
  if (type && isMomentKind(type.kind) && typeof value === 'string') {
    const moment = readMoment(value);
    if (!moment || impossibilityOf(moment)) return undefined;
    return new Exact(epochSecondsOf(moment)).plus(`0${moment.fraction}`);
  }
  const digits = !type || isNumberKind(type.kind) || isNumber(value) ? digitsIn(value) : undefined;
  return digits === undefined ? undefined : new Exact(digits);
}

function sortText(value: Value, type: ValueType | undefined): string {
  if (type?.kind === 'relation' && isReference(value)) return value.label ?? keyTextOf(value);
  return typeof value === 'string' ? value : stringifyExact(value);
}
