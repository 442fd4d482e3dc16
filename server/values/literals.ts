import type { Cell } from '../database/database';

/** What stands between the commas of an array's, a record's or a range's text, still quoted. */
export function splitAtCommas(text: string): string[] {
  const parts: string[] = [];
  let [start, isQuoted] = [0, false];
  for (let at = 0; at < text.length; at++) {
    if (text[at] === '\\') at++;
    else if (text[at] === '"') isQuoted = !isQuoted;
    else if (text[at] === ',' && !isQuoted) {
      parts.push(text.slice(start, at));
      start = at + 1;
    }
  }
  return [...parts, text.slice(start)];
}

export function unquoted(part: string): string {
  const inner = part.startsWith('"') && part.endsWith('"') ? part.slice(1, -1) : part;
  return inner.replace(/\\(.)|"(")/gs, '$1$2');
}

/** An array as PostgreSQL writes it, as in `[0:1]={a,b}`. Undefined if it has several dimensions. */
export function parseArray(text: string): { lowerBound: number; items: Cell[] } | undefined {
  const start = text.indexOf('{') + 1;
  if (text[start] === '{') return undefined;
  const parts = text[start] === '}' ? [] : splitAtCommas(text.slice(start, -1));
  return {
    lowerBound: start > 1 ? Number.parseInt(text.slice(1), 10) : 1,
    items: parts.map((part) => (part === 'NULL' ? null : unquoted(part))),
  };
}

export function arrayOf(cells: Cell[]): string {
  return `{${cells.map((cell) => (cell === null ? 'NULL' : `"${cell.replace(/["\\]/g, '\\$&')}"`))}}`;
}
