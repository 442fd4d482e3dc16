import { isNumberToken, type Json, numberFrom } from './json';
import { MAX_DEPTH, TOO_DEEP } from './nesting';
import { closingQuoteOf } from './stringLiteral';

/**
 * Keys that gain a leading `$` while parsed: those that look like the tag, `__proto__`, which copying
 * would drop, and integers, which objects would reorder.
 */
const RESERVED_KEY = String.raw`\$*(?:\$num|__proto__|\d+)`;
const IS_RESERVED_KEY = new RegExp(`^${RESERVED_KEY}$`);
const IS_ESCAPED_KEY = new RegExp(String.raw`^\$${RESERVED_KEY}$`);
const ESCAPED_KEYS = new RegExp(String.raw`(?<!\\)"\$(${RESERVED_KEY})":`, 'g');
const TAGS = /\{\s*"\$num":\s*"([-+.\deE]+)"\s*\}/g;

/** `JSON.parse`, but every number keeps its digits. Throws a `SyntaxError` for anything else. */
export function parseExact(text: string): Json {
  const tagged = tag(text);
  try {
    return JSON.parse(tagged);
  } catch (error) {
    // Fail on the original, so that the message's position is one the user can find.
    JSON.parse(text);
    throw error;
  }
}

/** The inverse of `parseExact`. */
export function stringifyExact(value: unknown, indent?: number): string {
  return untag(JSON.stringify(value, null, indent));
}

/** Mends the output of a plain `JSON.stringify` over parsed values, where a library has made that call. */
export function untag(json: string): string {
  return json.includes('"$') ? json.replace(TAGS, '$1').replace(ESCAPED_KEYS, '"$1":') : json;
}

/** The key as the wire spells it, given the key of a parsed object. */
export function wireKey(key: string): string {
  return IS_ESCAPED_KEY.test(key) ? key.slice(1) : key;
}

/** The inverse of `wireKey`. */
export function parsedKey(key: string): string {
  return IS_RESERVED_KEY.test(key) ? `$${key}` : key;
}

function tag(text: string): string {
  let tagged = '';
  let copied = 0;
  let depth = 0;

  function replace(start: number, end: number, replacement: string): void {
    tagged += text.slice(copied, start) + replacement;
    copied = end;
  }

  for (let start = 0, end = 1; start < text.length; start = end, end = start + 1) {
    const char = text.charAt(start);
    if (char === '"') {
      end = closingQuoteOf(text, start) + 1;
      if (isReservedKey(text, start, end)) replace(start, start + 1, '"$');
    } else if (char === '-' || isDigit(char)) {
      end = endOfNumber(text, start);
      const token = text.slice(start, end);
      if (typeof numberFrom(token) === 'object' && isNumberToken(token)) {
        replace(start, end, `{"$num":"${token}"}`);
      }
    } else if (char === '{' || char === '[') {
      if (++depth > MAX_DEPTH) throw new SyntaxError(`JSON is ${TOO_DEEP}`);
    } else if (char === '}' || char === ']') {
      depth--;
    }
  }
  return tagged + text.slice(copied);
}

function isDigit(char: string): boolean {
  return char >= '0' && char <= '9';
}

function endOfNumber(text: string, start: number): number {
  let end = start + 1;
  while (end < text.length && (isDigit(text.charAt(end)) || '.eE+-'.includes(text.charAt(end)))) end++;
  return end;
}

function isReservedKey(text: string, start: number, end: number): boolean {
  const first = text.charAt(start + 1);
  if (first !== '$' && first !== '_' && first !== '\\' && !isDigit(first)) return false;

  let next = end;
  while (next < text.length && text.charAt(next) <= ' ') next++;
  if (text.charAt(next) !== ':') return false;

  const key = text.slice(start + 1, end - 1);
  return IS_RESERVED_KEY.test(key.replace(/\\u([\da-fA-F]{4})/g, fromHex));
}

function fromHex(_escape: string, hex: string): string {
  return String.fromCharCode(Number.parseInt(hex, 16));
}
