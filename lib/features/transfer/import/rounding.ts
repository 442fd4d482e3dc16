import Decimal from 'decimal.js';
import { plainTextOf } from '@/lib/operations/rows';
import { isNumber } from '@/lib/values/json';
import { SPREADSHEET_DIGITS, significantDigitsOf } from '../formats';
import type { SheetCell } from '../read/sheet';

/** A spreadsheet shortens a number of twelve digits or more to this form. */
const SHORTENED = /^-?\d(?:[.,]\d+)?E\+(?:1[1-9]|[2-9]\d|\d{3})$/i;
const LONG = new RegExp(String.raw`^-?\d{${SPREADSHEET_DIGITS + 1},}$`);

/** The digits of `5.0` or `1E+3`, where those are all that it can have stood for. */
export function wholeNumberIn(token: string): string | undefined {
  if (!/^-?\d+(?:\.\d+)?(?:e[+-]?\d{1,2})?$/i.test(token) || SHORTENED.test(token)) return undefined;
  const number = new Decimal(token);
  return number.isInteger() ? number.toFixed() : undefined;
}

/** Not every server reads an exponent in a decimal. */
export function withoutExponent(token: string): string {
  return /^-?\d+(?:\.\d+)?e[+-]?\d{1,2}$/i.test(token) ? new Decimal(token).toFixed() : token;
}

function isShortened(cell: SheetCell): boolean {
  return SHORTENED.test(plainTextOf(cell)?.trim() ?? '');
}

export function roundedMessage(cell: SheetCell): string {
  return `${plainTextOf(cell)} looks rounded by a spreadsheet. Format the column as text, or work from an xlsx export.`;
}

/** The cells of a column of keys that may have lost digits, and so could name another record. */
export function roundedKeysAmong(cells: SheetCell[], isJson: boolean): Set<SheetCell> {
  const long = isJson ? [] : cells.filter((cell) => LONG.test(plainTextOf(cell)?.trim() ?? ''));
  const isZeroed = (cell: SheetCell): boolean =>
    significantDigitsOf(plainTextOf(cell)?.trim() ?? '') <= SPREADSHEET_DIGITS;
  // One key can end in zeros by chance. A spreadsheet's own number cell cannot hold more digits at all.
  const zeroed = long.length > 1 && long.every(isZeroed) ? long : long.filter(isNumber);
  return new Set([...cells.filter(isShortened), ...zeroed]);
}
