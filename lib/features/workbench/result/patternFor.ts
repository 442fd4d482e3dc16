/** Finds `text` in JSON as it is shown, in any case, however the server spaced or escaped it. */
export function patternFor(text: string): RegExp {
  const pieces = text.split(/": ?/).map((piece) => piece.split('').map(spellingsOf).join(''));
  return new RegExp(pieces.join(String.raw`"\s*:\s*`), 'gi');
}

function spellingsOf(char: string): string {
  if (/\w/.test(char)) return char;
  const cases = new Set([char.toLowerCase(), char.toUpperCase()].filter(({ length }) => length === 1));
  const escapes = [...cases].map((one) => `\\${escapeOf(one)}`);
  return `(?:${[escapeOf(char), ...escapes, ...(char === '/' ? [String.raw`\\/`] : [])].join('|')})`;
}

/** To a pattern this means the character. With one more backslash, it means JSON's escape of it. */
function escapeOf(char: string): string {
  return `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
}
