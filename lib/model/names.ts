import pluralize from 'pluralize';
import { humanise } from '@/lib/values/humanise';
import { memoisedByText } from '@/lib/values/memo';
import { folded, wordsOf } from '@/lib/values/words';

export const ID_NAMES = vocabulary('id rowid documentid uuid pk objectid uid guid entityid databaseid dbid');
const ID_NAME = new RegExp(`^(${ID_NAMES.join('|')}|nodeid)$`);
const STAMP_WORD = /^(updated?|modified|edited|changed|last|at|on|by|date|time|timestamp|gmt|utc|user|id)$/;
const READING_WORD = /^(get|list|find|all|query|read|many|unique|one)$/;
const GLUED =
  /^(?=.{5})(create|insert|add|update|upsert|save|edit|delete|remove|get|list|find|query|all|aggregate|count)?(into|from|one|many|unique)?([a-z]{2,}\d*)?$/;
export const VERSION_NAME = /^(lock|row|expected)?version$|^(etag|rev|revision)$/;

export const singular = memoisedByText((word) => pluralize.singular(word) || word);

/** What some words are about, whatever their number: `blog_posts` and `BlogPost` have the same noun. */
export function nounOf(words: readonly string[]): string {
  return words.reduce((noun, word) => noun + singular(word), '');
}

export const nounOfName = memoisedByText((name) => nounOf(wordsOf(name)));

export function sentenceOf(words: readonly string[]): string {
  return humanise(words.join(' '));
}

export function withLastWord(words: readonly string[], change: (word: string) => string): string[] {
  return words.map((word, index) => (index === words.length - 1 ? change(word) : word));
}

/** The words without those at either end that match. */
export function trimmed(words: readonly string[], leading: RegExp, trailing: RegExp): readonly string[] {
  let start = 0;
  let end = words.length;
  while (start < end && leading.test(words[start] ?? '')) start++;
  while (end > start && trailing.test(words[end - 1] ?? '')) end--;
  return words.slice(start, end);
}

/** The words with none, some and at last all of those at either end that match left out. */
export function trimmings(
  words: readonly string[],
  leading: RegExp,
  trailing: RegExp,
): (readonly string[])[] {
  const starts = words.length - trimmed(words, leading, /^$/).length;
  return Array.from({ length: starts + 1 }, (_, start) => words.slice(start)).flatMap((rest) => {
    const ends = rest.length - trimmed(rest, /^$/, trailing).length;
    return Array.from({ length: ends + 1 }, (_, cut) => rest.slice(0, rest.length - cut));
  });
}

/**
 * The words of a name in which a lower-case table follows a verb with nothing between, as in `getbook` and
 * `insertIntobook`. It also splits `address`, so it is only ever a second reading.
 */
export function unglued(words: readonly string[]): readonly string[] {
  return words.flatMap((word) => GLUED.exec(word)?.slice(1).filter(Boolean) ?? word);
}

/** `shop_getOrder` and `shopFindManyOrder` are about a "shop order", but a `ShoppingListItem` keeps its "list". */
export function withoutInnerVerb(words: readonly string[], typeName: string): readonly string[] {
  const typeWords = wordsOf(typeName);
  return words.filter(
    (word, index) =>
      index === 0 || index === words.length - 1 || !READING_WORD.test(word) || typeWords.includes(word),
  );
}

/** The first item whose folded name is among `names`, which are in order of preference. */
export function firstNamed<T extends { name: string }>(
  items: readonly T[],
  names: readonly string[],
): T | undefined {
  let best: T | undefined;
  let bestIndex = names.length;
  for (const item of items) {
    const index = names.indexOf(folded(item.name));
    if (index !== -1 && index < bestIndex) [best, bestIndex] = [item, index];
  }
  return best;
}

/** A list of words, written as one text to keep it short. */
export function vocabulary(text: string): readonly string[] {
  return text.trim().split(/\s+/);
}

/** True for the name of a version or a "last changed", which a server moves at every write. */
export function isExpectedToMove(name: string): boolean {
  const words = wordsOf(name);
  const isStamp = words.some((word) => /^(updated?|modified|edited|changed)$/.test(word));
  return (isStamp && words.every((word) => STAMP_WORD.test(word))) || VERSION_NAME.test(folded(name));
}

/** True for the name of a "first made", such as `createdAt`. */
export function isCreationStamp(name: string): boolean {
  return /^((date)?created(at|on|date)?|insertedat)$/.test(folded(name));
}

export function isIdName(name: string): boolean {
  return ID_NAME.test(folded(name));
}
