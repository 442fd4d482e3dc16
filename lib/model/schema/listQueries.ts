import { type GraphQLNamedType, isAbstractType } from 'graphql';
import pluralize from 'pluralize';
import { wordsOf } from '@/lib/values/words';
import { nounOf, sentenceOf, singular, trimmed, unglued, withLastWord, withoutInnerVerb } from '../names';
import { isLeaf } from './graph';
import { type ListShape, listShapeOf } from './listShape';
import type { QueryField } from './roots';
import { isEntity, rowShapeOf, typeNounsOf } from './rowShape';

const LEADING_NOISE = /^(all|list|get|find|many|fetch|query|read|retrieve|paginated?|paged|browse)$/;
const TRAILING_NOISE =
  /^(list|listing|connection|conn|collection|paginated|paged|pagination|find|many|all|query|get)$/;
/** `shop_listOrders` lists "shop orders". */
const VERB_AFTER_PREFIX = /_(get|list|find|all)(?=[A-Z])/;
const AGGREGATE_NAME = /(^| )(aggregated?|aggregates|aggregations?|group by)( |$)/;

/** A query field that lists rows: the seed of a collection. */
export interface ListQuery extends QueryField {
  shape: ListShape;
  /** What the field's name calls its rows. */
  words: readonly string[];
  nouns: string[];
}

export function listQueriesOf(fields: QueryField[]): ListQuery[] {
  return fields.flatMap((root) => {
    const shape = listShapeOf(root.field);
    if (!shape || isAggregate(root.field.name) || !hasValues(shape.rowType)) return [];
    // A record's small unpaged lists are part of that record.
    if (root.isInsideRecord && root.field.args.length === 0 && !isEntity(shape.rowType)) return [];
    const words = rowWordsOf(root.names, shape.rowType);
    // A generator may repeat the list's whole name in its mutations, as in `updateBlogCollection`.
    const whole = wordsOf(root.field.name);
    const isNamedAlone =
      trimmed(whole, LEADING_NOISE, TRAILING_NOISE).length > 0 ||
      (whole.length > words.length && nounOf(whole).startsWith(nounOf(words)));
    const bare = trimmed(withoutInnerVerb(whole, shape.rowType.name), LEADING_NOISE, TRAILING_NOISE);
    const nouns = new Set(
      [words, ...(isNamedAlone ? [whole, bare] : [])].filter(({ length }) => length > 0).map(nounOf),
    );
    return [{ ...root, shape, words, nouns: [...nouns] }];
  });
}

export function isAggregate(name: string): boolean {
  return AGGREGATE_NAME.test(wordsOf(name).join(' '));
}

export function namesOf({ words, path, isInsideRecord, shape }: ListQuery): {
  name: string;
  singularName: string;
} {
  const isTypeNoun = typeNounsOf(shape.rowType).includes(nounOf(words));
  const hasPlural = words.some((word) => singular(word) !== word);
  const name =
    sentenceOf(isTypeNoun && !hasPlural ? withLastWord(words, pluralize.plural) : words) || path.join('.');
  const typeWords = trimmed(wordsOf(shape.rowType.name), /^$/, /^(type|node|entity|dto)$/);
  const isPlural = singular(words.at(-1) ?? '') !== words.at(-1);
  const singularWords = withLastWord(isTypeNoun || isPlural ? words : typeWords, singular);
  return {
    name: isInsideRecord ? `${name} (${wordsOf(path.at(-2) ?? '').join(' ')})` : name,
    singularName: sentenceOf(singularWords) || shape.rowType.name,
  };
}

/** `allPosts`, `listPosts`, `posts_connection` and `posts.list` all list "posts". */
function rowWordsOf(path: string[], rowType: GraphQLNamedType): readonly string[] {
  const typeNouns = typeNounsOf(rowType);
  function versionsOf(whole: readonly string[]): (readonly string[])[] {
    return [whole, trimmed(whole, LEADING_NOISE, /^$/), trimmed(whole, LEADING_NOISE, TRAILING_NOISE)];
  }
  for (const name of path.toReversed()) {
    const plain = versionsOf(wordsOf(name.replace(VERB_AFTER_PREFIX, '_')));
    const isTypeNoun = (version: readonly string[]): boolean => typeNouns.includes(nounOf(version));
    const words =
      plain.find(isTypeNoun) ?? versionsOf(unglued(wordsOf(name))).find(isTypeNoun) ?? plain.at(-1);
    if (words?.length) return words;
  }
  return wordsOf(rowType.name);
}

function hasValues(type: GraphQLNamedType): boolean {
  const { members } = rowShapeOf(type);
  return isAbstractType(type) || members.some(({ field }) => isLeaf(field)) || members.length > 1;
}
