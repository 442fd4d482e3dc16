import { folded, wordsOf } from '@/lib/values/words';
import { isIdName, nounOf } from '../names';
import { type Input, isSingleLeaf, typeOf } from '../schema/graph';
import type { Member, RowShape } from '../schema/rowShape';
import { fitsAsId } from '../schema/scalarFit';

/** Hasura DDN takes a row's `id` as `keyId`. */
const KEY_PREFIX = /^key(?=[A-Z]|_[a-z])/;

/** A row type, and the nouns that the API calls its rows by. */
export interface NamedRows {
  shape: RowShape;
  nouns: string[];
  /** A shorter noun that no other type goes by, as in `itemId` for a `TodoItem`. */
  shortNoun?: string;
  /** The server also knows its rows by an `id` that it never shows, so an input of that name is not their key. */
  hasHiddenId?: boolean;
}

/** The row's field that an input stands for: `id`, `postId` and `pk` can all be a post's `id`. */
export function memberFor(input: Input, namedRows: NamedRows): Member | undefined {
  const { shape, nouns, shortNoun, hasHiddenId } = namedRows;
  if (!isSingleLeaf(input) || (hasHiddenId && input.name === 'id')) return undefined;
  const fits = (member: Member | undefined): boolean =>
    member !== undefined && isSingleLeaf(member.field) && fitsAsId(shape, member, input);
  const exact = shape.named(input.name);
  const name = exact
    ? folded(input.name)
    : withoutNoun(input.name.replace(KEY_PREFIX, ''), shortNoun ? [...nouns, shortNoun] : nouns);
  const named = exact ?? shape.named(name) ?? (name === 'nodeid' ? shape.globalId : undefined);
  if (fits(named)) return named;

  // Where the row's id is opaque and the input takes a number, it means the row's other id.
  const meansId = exact ? exact === shape.globalId : isOtherWordForId(name, input, shape);
  return meansId
    ? [shape.id, ...shape.members.filter((member) => isIdName(member.name))].find(fits)
    : undefined;
}

/** True for `pk`, `slugOrId`, or the `uuid` of a row that has only an `id`. `name` is without the row's noun. */
function isOtherWordForId(name: string, input: Input, { id }: RowShape): boolean {
  if (name === '') return typeOf(input).name === 'ID';
  if (/^(id|pk|(slug|name|key)orid|idor(slug|name|key))$/.test(name)) return true;
  return /^(uuid|guid|uid)$/.test(name) && id !== undefined && typeOf(id.field) === typeOf(input);
}

function withoutNoun(name: string, nouns: string[]): string {
  const words = wordsOf(name);
  const end = words.findLastIndex((_, last) => nouns.includes(nounOf(words.slice(0, last + 1))));
  return words.slice(end + 1).join('');
}
