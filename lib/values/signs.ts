const SIGNS: Record<string, string> = {
  '+': 'plus',
  '-': 'minus',
  '−': 'minus',
  '±': 'plus minus',
  '<': 'lt',
  '>': 'gt',
  '≤': 'lte',
  '≥': 'gte',
  '<=': 'lte',
  '>=': 'gte',
  '!=': 'ne',
  '<>': 'ne',
  '=': 'eq',
  '%': 'percent',
  '#': 'hash',
  '*': 'star',
  $: 'dollar',
  '€': 'euro',
  '£': 'pound',
  '¥': 'yen',
};

/** A hyphen between two words only separates them. */
const SIGN = /[<>!]=|<>|[+−±<>≤≥=%#*$€£¥]|(?<=^\s*-*)-|-(?=-*\s*$)|(?<=\s)-(?=\d)/g;

/** Puts words for the signs that change what a label means, and that no GraphQL name can hold: `A-`, `C++`, `<18`. */
export function withSignsSpelled(label: string): string {
  return label.replace(SIGN, (sign) => ` ${SIGNS[sign]} `);
}
