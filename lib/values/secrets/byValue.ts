import { STRING_LITERAL } from '../stringLiteral';

/** A shorter credential may be a part of a longer word, so it counts only as a whole one. */
const WHOLE_WORD_BELOW = 8;
/** A shorter one may be the name of a member in JSON too, so there it counts only as a value. */
const UNMISTAKABLE_LENGTH = 16;
/** Stand-ins and templates, which name a secret and hold none. */
const NAMING = String.raw`<<secret: [^>]{0,500}>>|<secret>|\{\{[\w .-]+\}\}`;
const WORD_START = String.raw`(?:(?<![\p{L}\p{N}\\])|(?<=\\[nrt\\]))`;
const WORD_END = String.raw`(?![\p{L}\p{N}])`;
const TOKENS = new RegExp(String.raw`(${STRING_LITERAL})(\s*:)?|#.*|${NAMING}|[\w+-][\w.+-]*`, 'g');

export interface Hider {
  inText(text: string): string;
  /** In sound GraphQL or JSON, which stays so. `enumsAt` are the places of words that are values. */
  inCode(code: string, enumsAt?: number[]): string;
}

/** Puts `mask` in the place of known credentials, however short, under whatever name they were pasted. */
export function hiderOf(credentials: string[], mask: string): Hider {
  const inText = replacerOf(credentials, mask);
  const inKey = replacerOf(
    credentials.filter(({ length }) => length >= UNMISTAKABLE_LENGTH),
    mask,
  );

  function inCode(code: string, enumsAt: number[] = []): string {
    return code.replace(
      TOKENS,
      (token, string: string | undefined, colon: string | undefined, at: number) => {
        if (string) {
          const quotes = string.startsWith('"""') ? '"""' : '"';
          const text = string.slice(quotes.length, -quotes.length);
          return `${quotes}${colon ? inKey(text) : inText(text)}${quotes}${colon ?? ''}`;
        }
        if (token.startsWith('#')) return inText(token);
        const isValue = /^-?\d/.test(token) || enumsAt.includes(at);
        return isValue && credentials.includes(token) ? JSON.stringify(mask) : token;
      },
    );
  }
  return { inText, inCode };
}

function replacerOf(credentials: string[], mask: string): (text: string) => string {
  const patterns = credentials
    .filter((credential) => credential !== '')
    // Masking a shorter one first would leave the rest of a longer one that holds it.
    .toSorted((a, b) => b.length - a.length)
    .map((credential) => {
      const pattern = credential.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
      return credential.length < WHOLE_WORD_BELOW ? WORD_START + pattern + WORD_END : pattern;
    });
  if (patterns.length === 0) return (text) => text;
  const found = new RegExp(`(${NAMING})|${patterns.join('|')}`, 'gu');
  return (text) => text.replace(found, (match, naming: string | undefined) => (naming ? match : mask));
}
