/** Latin letters that Unicode does not split into a plain letter and an accent. */
const PLAIN_LETTERS: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ı: 'i' };

/** The lower-case ASCII words of any name. Letters of other scripts become their code points. */
export function wordsOf(name: string): string[] {
  const words = name
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/([\p{Ll}\d])(\p{Lu})|(\p{Lu})(\p{Lu}\p{Ll}{2})/gu, '$1$3 $2$4')
    .toLowerCase()
    .replace(/(?![a-z\d])[\p{L}\p{N}]/gu, (letter) => PLAIN_LETTERS[letter] ?? codePointOf(letter))
    .match(/[a-z\d]+/g);
  return words ?? ['unnamed'];
}

export function pascalCase(words: string[]): string {
  return withValidStart(words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join(''));
}

export function camelCase(words: string[]): string {
  return pascalCase(words).replace(/^[A-Z]/, (letter) => letter.toLowerCase());
}

export function constantCase(words: string[]): string {
  return withValidStart(words.join('_').toUpperCase());
}

/** A set of names in which each can be given out once. */
export class Namespace {
  readonly #taken: Set<string>;

  constructor(reserved: Iterable<string> = []) {
    this.#taken = new Set(reserved);
  }

  has(name: string): boolean {
    return this.#taken.has(name);
  }

  /** The name itself if it is free, else the name with `_2`, `_3`… */
  claim(name: string): string {
    return name + this.claimFamily((suffix) => [name + suffix]);
  }

  /** Takes names that belong together, and returns the first suffix with which all of them were free. */
  claimFamily(namesWith: (suffix: string) => string[]): string {
    for (let attempt = 1; ; attempt++) {
      const suffix = attempt === 1 ? '' : `_${attempt}`;
      const names = namesWith(suffix);
      if (names.some((name) => this.#taken.has(name))) continue;
      for (const name of names) this.#taken.add(name);
      return suffix;
    }
  }
}

function codePointOf(letter: string): string {
  return ` u${letter.codePointAt(0)?.toString(16)} `;
}

function withValidStart(name: string): string {
  return /^\d/.test(name) ? `_${name}` : name;
}
