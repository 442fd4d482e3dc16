import { Decimal } from 'decimal.js';
import type { Bounds, ScalarKind, ValueType } from '../catalog/model';
import { splitAtCommas, unquoted } from './literals';

const NUMERALS = /(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d{1,9})?/gi;
const NUMERAL = new RegExp(`^[+-]?${NUMERALS.source}$`, 'i');
/** In a time, a timestamp or an interval. */
const FRACTION_OF_SECOND = /(?<=:\d+)\.\d+|\.\d+(?=\s*s)/i;

/** What the column would silently change about the value, or undefined if it would keep it as it is. */
export function precisionLoss(type: ValueType, value: unknown): string | undefined {
  if (type.kind === 'list' && Array.isArray(value))
    return firstOf(value, (item) => precisionLoss(type.item, item));
  if (typeof value !== 'string' || type.kind === 'json' || type.kind === 'list') return undefined;
  if (!value.isWellFormed()) return 'holds half of a Unicode surrogate pair';
  return type.kind === 'enum'
    ? undefined
    : (lossInside(type, value) ?? lossOfLength(type, value) ?? lossOfDigits(type, value));
}

function lossOfLength({ maxLength = Infinity, maxBytes }: Bounds, text: string): string | undefined {
  // PostgreSQL refuses most text that is too long, but cuts off spaces, and the end of a name.
  if (text.length > maxLength && [...text].length > maxLength)
    return `is too long for its ${maxLength} characters`;
  return maxBytes && Buffer.byteLength(text) > maxBytes ? `is too long for its ${maxBytes} bytes` : undefined;
}

function lossOfDigits({ kind, scale }: Bounds & { kind: ScalarKind }, text: string): string | undefined {
  if (kind === 'real' || kind === 'double') {
    if (!NUMERAL.test(text) || fitsInFloat(text, kind === 'real' ? Math.fround : Number)) return undefined;
    return `has about ${kind === 'real' ? 7 : 15} significant digits, so ${text} would be rounded`;
  }
  if (scale === undefined) return undefined;
  const digits = kind === 'decimal' ? text : `0${FRACTION_OF_SECOND.exec(text) ?? ''}`;
  const isPlainlyShort = !/e/i.test(digits) && (digits.split('.')[1]?.length ?? 0) <= scale;
  if (isPlainlyShort || !NUMERAL.test(digits) || placesOf(new Decimal(digits)) <= scale) return undefined;
  return `keeps ${scale} decimal places, so ${text} would be rounded`;
}

/** A literal that is malformed passes here, and is refused by PostgreSQL. */
function lossInside({ inner }: Bounds, text: string): string | undefined {
  if (!inner) return undefined;
  const { shape, types } = inner;
  const parts = {
    numbers: () => text.match(NUMERALS) ?? [],
    record: () => splitAtCommas(text.trim().slice(1, -1)),
    array: () =>
      splitAtCommas(text.replace(/^[^{]*/, '')).map((part) => part.replace(/^[\s{]+|[\s}]+$/g, '')),
    range: () => splitAtCommas(text).map((part) => part.replace(/^[\s{[(]+|[\s}\])]+$/g, '')),
  }[shape]();
  return firstOf(parts, (part, index) => {
    const type = types[shape === 'record' ? index : 0];
    const isNull = shape === 'array' && /^null$/i.test(part);
    return type && !isNull
      ? precisionLoss(type, unquoted(type.kind === 'text' ? part : part.trim()))
      : undefined;
  });
}

function firstOf<T>(items: T[], lossOf: (item: T, index: number) => string | undefined): string | undefined {
  return items.map(lossOf).find((loss) => loss !== undefined);
}

/** True if the nearest binary number still has these digits. */
export function fitsInFloat(digits: string, toBinary: (number: number) => number = Number): boolean {
  const kept = toBinary(Number(digits));
  if (String(kept) === digits) return true;
  const meant = new Decimal(digits);
  if (meant.eq(kept)) return true;
  const [size, sd] = [Math.abs(kept), meant.sd()];
  const isRoundedBy = (mode: Decimal.Rounding): boolean =>
    meant.abs().eq(new Decimal(size.toPrecision(100)).toSD(sd, mode));
  if (isRoundedBy(Decimal.ROUND_HALF_UP) || isRoundedBy(Decimal.ROUND_HALF_DOWN)) return true;
  // Below a power of two the gaps are half as wide, so PostgreSQL may have to spell one by rounding it up.
  if (size !== 2 ** Math.round(Math.log2(size)) || size === 0 || sd > 17) return false;
  return toBinary(Number(size.toPrecision(sd))) !== size && isRoundedBy(Decimal.ROUND_UP);
}

/** The place of the last digit that counts: 2 for 0.25, and -2 for 300. */
function placesOf(number: Decimal): number {
  return number.isZero() ? Number.NEGATIVE_INFINITY : number.sd() - number.e - 1;
}
