import { Lexer, Source } from 'graphql';
import { isNumberToken } from '../json';
import { memoisedByText } from '../memo';
import { STRING_LITERAL } from '../stringLiteral';
import { isSecretName } from './secretNames';

/** A value that stands under a secret's name. */
export interface SecretValue {
  kind: 'string' | 'number' | 'variable';
  name: string;
  value: string;
  /** As it was typed, with its quotes and escapes. */
  literal: string;
}

/** Where a key stands: inside how many brackets, and among the arguments of which field, if of any. */
export interface KeyPlace {
  depth: number;
  field: string;
}

/** A colon, and in a variable's declaration the type up to its default. */
const COLON = String.raw`\s*:(?:\s*[\w![\]]+\s*=)?`;
const WORD = String.raw`${STRING_LITERAL}|\{\{[\w .-]+\}\}|-?\d[\w.+-]*|\$?\w+`;
const TOKENS = new RegExp(String.raw`(${WORD})(${COLON})?|[()[\]{}]`, 'g');
/** Variables may have comments. A word, a bracket or a quote in one says nothing of the values around it. */
export const COMMENTED_JSON = new RegExp(String.raw`${TOKENS.source}|//.*|/\*[\s\S]*?(?:\*/|$)`, 'g');

/** Short names, and a password's with a word after it. Tried in lower case, without separators. */
const OTHER_SECRET_KEY =
  /^(authorization|cookie)$|(pwd|passcode|totp|cvv|cvc)\d?$|password(\d|confirm|repeat|again)$|^(new|old|current|confirm|user|admin|db|smtp|card)?(pass|pw|pin|otp)\d?$/;

/**
 * JSON or GraphQL with each value under a secret key replaced by the literal that `replace` gives. The text
 * need not be valid, and the rest of it stays as it was.
 */
export function replaceSecretValues(
  text: string,
  isSecret: (key: string, place: KeyPlace) => boolean,
  replace: (secret: SecretValue) => string,
  tokens = TOKENS,
): string {
  /** For each open bracket, the secret name that it stands under, as in `password: { set: "…" }`. */
  const enclosing: { name: string | undefined; field: string }[] = [];
  let [key, last] = ['', ''];
  return text.replace(tokens, (token, word: string | undefined, colon: string | undefined) => {
    if (token.startsWith('/')) {
      const isSecretThere: typeof isSecret = (inner, place) =>
        isSecret(inner, { ...place, depth: enclosing.length + place.depth });
      return replaceSecretValues(token, isSecretThere, replace);
    }
    const { name: outer, field = '' } = enclosing.at(-1) ?? {};
    const name = key && isSecret(key, { depth: enclosing.length, field }) ? key.replace('$', '') : outer;
    if (word === undefined && '([{'.includes(token))
      enclosing.push({ name, field: token === '(' ? last : field && key && field });
    else if (word === undefined) enclosing.pop();
    [key, last] = [word && colon ? textIn(word) : '', token];
    const kind = name && !colon && kindOf(token);
    return kind ? replace({ kind, name, value: textIn(token), literal: token }) : token;
  });
}

/** The same for strings alone, by their keys' own names. */
export function replaceSecretStrings(text: string, replace: (secret: SecretValue) => string): string {
  return replaceSecretValues(text, isSecretKey, (secret) =>
    secret.kind === 'string' ? replace(secret) : secret.literal,
  );
}

export const isSecretKey = memoisedByText((key) => {
  const name = key.replace(/^\$/, '').replaceAll('-', '_');
  return isSecretName(name) || OTHER_SECRET_KEY.test(name.replaceAll('_', '').toLowerCase());
});

function kindOf(token: string): SecretValue['kind'] | undefined {
  if (token.startsWith('"')) return 'string';
  if (token.startsWith('$')) return 'variable';
  // A PIN may be typed with a leading zero, which no number has.
  return isNumberToken(token) || /^\d+$/.test(token) ? 'number' : undefined;
}

/** GraphQL's strings take in JSON's. One that is malformed is read as it stands. */
function textIn(word: string): string {
  if (!word.startsWith('"')) return word;
  if (/^"[^"\\]*"$/.test(word)) return word.slice(1, -1);
  try {
    return new Lexer(new Source(word)).advance().value;
  } catch {
    return word.replace(/^"|"$/g, '');
  }
}
