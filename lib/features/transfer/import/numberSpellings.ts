import { numberTokenOf } from '@/lib/values/numbers';

export type DecimalMark = 'point' | 'comma';

const CURRENCY = /^([-+]?)\p{Sc}\s?|\s?\p{Sc}$/u;
const FULL_WIDTH = /[！-～]/g;
const MARKS = { point: { decimal: '\\.', group: ',' }, comma: { decimal: ',', group: '.' } };

const PATTERNS = {
  point: patternFor(MARKS.point),
  comma: patternFor(MARKS.comma),
};

/** What a number means under each decimal mark with which it makes sense: `1,234` has two readings. */
export function numberReadings(written: string): Partial<Record<DecimalMark, string>> {
  // With other than three digits after it, a point can only be a decimal mark.
  if (/^-?(?:0|[1-9]\d*)\.(?:\d\d?|\d{4,})$/.test(written)) return { point: written };
  const narrow = written.replace(FULL_WIDTH, (character) => character.normalize('NFKC'));
  const text = withLeadingSign(narrow.trim().replace(/[−–]/, '-').replace(CURRENCY, '$1'));
  return { point: readWith(PATTERNS.point, text), comma: readWith(PATTERNS.comma, text) };
}

/** Groups are of three digits, or of two above the thousands, as in India. */
function patternFor({ decimal, group }: { decimal: string; group: string }): RegExp {
  const grouped = String.raw`[1-9]\d{0,2}(?<gap>[${group}'’\s])(?:\d{2,3}\k<gap>)*\d{3}`;
  return new RegExp(
    String.raw`^(?<sign>[-+]?)(?<whole>${grouped}|\d*)(?:${decimal}(?<fraction>\d*))?(?<exponent>[eE][-+]?\d+)?$`,
  );
}

function readWith(pattern: RegExp, text: string): string | undefined {
  const groups = pattern.exec(text)?.groups;
  if (!groups) return undefined;
  const { sign, whole = '', fraction = '', exponent = '' } = groups;
  return numberTokenOf(`${sign}${whole.replace(/\D/g, '')}.${fraction}${exponent}`);
}

/** Accounts write a negative number as `(5)` or `5-`. */
function withLeadingSign(text: string): string {
  const [, bracketed, trailed] = /^(?:\((.+)\)|(.+)-)$/.exec(text) ?? [];
  const size = bracketed ?? trailed;
  return size === undefined ? text : `-${size.replace(CURRENCY, '$1')}`;
}
