import { parseExact, stringifyExact } from './exactJson';
import type { Parsed } from './unparsed';

export function parseJson(text: string): Parsed {
  try {
    return { value: parseExact(text) };
  } catch (error) {
    return { problem: `This is not valid JSON: ${(error as SyntaxError).message}.` };
  }
}

/** True for the text of a JSON object or array. */
export function isJsonDocument(text: string): boolean {
  return /^\s*[[{]/.test(text) && parseJson(text).problem === undefined;
}

/** The text indented, or as it was if it is not JSON. */
export function formatJson(text: string): string {
  const { value, problem } = parseJson(text);
  return problem === undefined ? stringifyExact(value, 2) : text;
}

const STRING = String.raw`"[^"\\]*(?:\\.[^"\\]*)*"?`;
const STRING_OR_COMMENT = new RegExp(String.raw`${STRING}|//.*|/\*[\s\S]*?(?:\*/|$)`, 'g');
const STRING_OR_LAST_COMMA = new RegExp(String.raw`${STRING}|[[{,]\s*,|,(?=\s*[\]}])`, 'g');

/** JSON text with spaces for its comments and trailing commas, so that everything else keeps its place. */
export function plainJson(text: string): string {
  const isComment = (token: string): boolean => token.startsWith('//') || /^\/\*[\s\S]*\*\/$/.test(token);
  return text
    .replace(STRING_OR_COMMENT, (token) => (isComment(token) ? token.replace(/[^\n]/g, ' ') : token))
    .replace(STRING_OR_LAST_COMMA, (token) => (token === ',' ? ' ' : token));
}
