import { Decimal } from 'decimal.js';
import type { ValueType } from '../catalog/model';

/** What the column would silently change about the value, or undefined if it would keep it as it is. */
export function precisionLoss(type: ValueType, value: unknown): string | undefined {
  if (value === null) return undefined;
  if (type.kind === 'list') {
    return (value as unknown[])
      .map((item) => precisionLoss(type.item, item))
      .find((loss) => loss !== undefined);
  }
  if (typeof value === 'string' && !value.isWellFormed()) return 'holds half of a Unicode surrogate pair';
  if (type.kind === 'real' && !fitsInFloat(String(value), Math.fround)) {
    return `has about 7 significant digits, so ${value} would be rounded`;
  }
  if (type.kind !== 'enum' && type.scale !== undefined) {
    const digits = type.kind === 'decimal' ? String(value) : `0${/\.\d+/.exec(String(value)) ?? ''}`;
    if (/\d/.test(digits) && placesOf(new Decimal(digits)) > type.scale) {
      return `keeps ${type.scale} decimal places, so ${value} would be rounded`;
    }
  }
  return undefined;
}

/** True if the nearest binary number still has these digits. */
export function fitsInFloat(digits: string, toBinary: (number: number) => number = Number): boolean {
  const meant = new Decimal(digits);
  const kept = toBinary(Number(digits));
  return meant.eq(kept) || (meant.sd() <= 100 && meant.eq(kept.toPrecision(meant.sd())));
}

/** The place of the last digit that counts: 2 for 0.25, and -2 for 300. */
function placesOf(number: Decimal): number {
  return number.isZero() ? Number.NEGATIVE_INFINITY : number.sd() - number.e - 1;
}
