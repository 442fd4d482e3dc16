const WORDS = /[A-Z]{2,}s(?![a-z])|[A-Z]+\d*(?![a-z])|[A-Z]?[a-z]+\d*|\d+[a-z]*/g;
const ACRONYMS = new Set('api css html http id ip iso json pdf seo sku sql ssh uri url uuid vat'.split(' '));

/** A schema's name as a label: `createdAt` and `CREATED_AT` both give "Created at". A note in brackets is kept as it is. */
export function humanise(name: string): string {
  const [, stem, note] = /^(\w+)( \(.+\))$/.exec(name) ?? [];
  if (stem) return humanise(stem) + note;
  const isAllCapitals = name === name.toUpperCase();
  const words = (isAllCapitals ? name.toLowerCase() : name).match(WORDS);
  if (!words) return name;
  const label = words
    .map(spell)
    .join(' ')
    .replace(/\bi18 n\b/i, 'i18n');
  return label.charAt(0).toUpperCase() + label.slice(1);
}

function spell(word: string): string {
  const lower = word.toLowerCase();
  if (ACRONYMS.has(lower)) return lower.toUpperCase();
  if (lower.endsWith('s') && ACRONYMS.has(lower.slice(0, -1))) return `${lower.slice(0, -1).toUpperCase()}s`;
  return /^[A-Z]{2}/.test(word) ? word : lower;
}
