import { digitsOf, isNumber, isNumberToken, type Value } from './json';
import { isInFamily, type KindIn, traitsOf } from './kinds';
import type { Kind } from './valueType';

export type NumberKind = KindIn<'number'>;

const TYPED_NUMBER = /^(?:\+|(-))?(?=\.?\d)(\d*)(?:\.(\d*))?([eE][+-]?\d+)?$/;

export function isNumberKind(kind: Kind): kind is NumberKind {
  return isInFamily(kind, 'number');
}

/** The JSON spelling of a typed number: `+.50` gives `0.50`. No significant digit changes. */
export function numberTokenOf(text: string): string | undefined {
  if (isNumberToken(text)) return text;
  const match = TYPED_NUMBER.exec(text.trim());
  if (!match) return undefined;
  const [, sign = '', whole = '', fraction, exponent = ''] = match;
  return `${sign}${whole.replace(/^0+/, '') || '0'}${fraction ? `.${fraction}` : ''}${exponent}`;
}

/** PostgreSQL's numeric and floating types hold these, and they travel as text. */
export function isNotFinite(value: Value, kind: NumberKind): boolean {
  return !traitsOf(kind).isWhole && (value === 'NaN' || value === 'Infinity' || value === '-Infinity');
}

/** The digits of a number, whether it came bare or in a string. */
export function digitsIn(value: Value | undefined): string | undefined {
  if (isNumber(value)) return digitsOf(value);
  return typeof value === 'string' ? numberTokenOf(value) : undefined;
}

export function numberProblem(token: string | undefined, kind: NumberKind): string | undefined {
  const { isWhole, rangeProblem } = traitsOf(kind);
  if (token === undefined || (isWhole && !/^-?\d+$/.test(token)))
    return isWhole ? 'Enter a whole number.' : 'Enter a number, such as 12.50.';
  return rangeProblem?.(Number(token));
}
