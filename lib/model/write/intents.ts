import { folded, wordsOf } from '@/lib/values/words';
import { nounOf, singular, trimmed, trimmings, unglued, vocabulary } from '../names';
import { type RootField, typeOf } from '../schema/graph';
import type { ListQuery } from '../schema/listQueries';

export type WriteSlot = 'create' | 'update' | 'delete';

/** These create a record or overwrite one, by whether they are given its key. */
export const SAVING_VERBS = vocabulary('save store upsert');
/** Best first. */
const VERBS: Record<WriteSlot, readonly string[]> = {
  create: [...vocabulary('create insert add new'), ...SAVING_VERBS, 'post'],
  update: [...vocabulary('update patch edit modify change'), ...SAVING_VERBS],
  delete: vocabulary('delete destroy remove del'),
};
const SLOTS = Object.keys(VERBS) as WriteSlot[];
const LEADING_NOISE = /^(one|single|into|from|soft|new|existing|admin)$/;
const TRAILING_NOISE = /^(one|single|mutation|soft)$/;
/** `deleteUserAccount` can be about a user, where nothing else is called an account. */
const RECORD_WORD = /^(account|record|row)$/;
const CREATE_OR_UPDATE = /\b((create|add|insert) or (update|edit)|(update|edit) or (create|add|insert))\b/;

/** One reading of a mutation's name. */
export interface Intent {
  root: RootField;
  slot: WriteSlot;
  verb: string;
  verbRank: number;
  noun: string;
  isPlural: boolean;
  /** The noun before a verb that stands inside the name. In `userRemoveRole` it is what the verb acts on. */
  prefix?: string;
  /** A word after the noun that was taken to mean just "record". */
  suffix?: string;
  /** The words after "by". */
  qualifier: readonly string[];
  /** How many words were passed over. */
  noise: number;
  /** It takes a filter, in an API that has no other kind of update and delete. */
  isOnlyKind?: boolean;
}

/** What the API's lists are called. */
export interface Nouns {
  /** By their whole folded name. */
  listsByName: Map<string, ListQuery[]>;
  isListed: (noun: string) => boolean;
}

/** Every way to read a mutation's name as a verb and a noun: `projectUpdateCreate` has two. */
export function intentsOf(root: RootField, { listsByName, isListed }: Nouns): Intent[] {
  const namespace = wordsOf(root.names.at(-2) ?? '').filter((word) => !/^(mutations?|ops)$/.test(word));
  // A namespace holds either the noun, as in `posts.create`, or the verb, as in `create.post`.
  const isVerbOutside = namespace.length === 1 && SLOTS.some((slot) => VERBS[slot][0] === namespace[0]);
  const own = wordsOf(root.field.name).join(' ').replace(CREATE_OR_UPDATE, 'upsert').split(' ');
  const words = [...(isVerbOutside ? namespace : []), ...withoutItemSuffix(own, root, listsByName)];
  const split = unglued(words);
  const spellings = split.length > words.length ? [words, split] : [words];
  const intents = spellings.flatMap((spelling) => intentsIn(spelling, root, namespace));
  // Where there are admin users, the "admin" of `deleteAdminUser` is not to be passed over.
  const isFuller = (a: Intent, b: Intent): boolean =>
    a.verb === b.verb && a.noise < b.noise && a.noun !== b.noun && isListed(a.noun);
  return intents.filter((intent) => !intents.some((other) => isFuller(other, intent)));
}

function intentsIn(all: readonly string[], root: RootField, namespace: readonly string[]): Intent[] {
  const { words, qualifier } = splitQualifier(all);
  return words.flatMap((verb, position) =>
    SLOTS.filter((slot) => VERBS[slot].includes(verb)).flatMap((slot) => {
      const [before, after] = [words.slice(0, position), words.slice(position + 1)];
      const lead = trimmed(before, LEADING_NOISE, TRAILING_NOISE);
      const tail = trimmed(after, LEADING_NOISE, TRAILING_NOISE);
      const whole = [...before, ...after];
      // A suffix that every root field has comes after the "one", as in `insert_book_one_v2`.
      const bare = [...lead, ...tail].filter((word) => word !== 'one');
      const intentOf = (reading: readonly string[], suffix?: string): Intent => ({
        root,
        slot,
        verb,
        verbRank: VERBS[slot].indexOf(verb),
        noun: nounOf(reading.length > 0 ? reading : namespace),
        isPlural: reading.slice(-1).some((last) => singular(last) !== last),
        prefix: lead.length > 0 && tail.length > 0 ? nounOf(lead) : undefined,
        suffix,
        qualifier,
        noise: whole.length - reading.length,
      });
      const partly = trimmings(after, LEADING_NOISE, TRAILING_NOISE).map((rest) => [...before, ...rest]);
      const readings = new Map([...partly, bare].map((reading) => [reading.join(' '), reading]));
      const last = bare.at(-1) ?? '';
      return [
        ...[...readings.values()].map((reading) => intentOf(reading)),
        ...(bare.length > 1 && RECORD_WORD.test(last) ? [intentOf(bare.slice(0, -1), last)] : []),
      ];
    }),
  );
}

/** What follows Hasura's `by_pk` is a suffix of every root field, and so a part of the noun. */
function splitQualifier(all: readonly string[]): Record<'words' | 'qualifier', readonly string[]> {
  const by = all.lastIndexOf('by');
  if (by <= 0) return { words: all, qualifier: [] };
  const end = all[by + 1] === 'pk' ? by + 2 : all.length;
  return { words: [...all.slice(0, by), ...all.slice(end)], qualifier: all.slice(by + 1, end) };
}

/**
 * Directus's `update_posts_item` spells out the list `posts`, and answers with a post or with `delete_one`.
 * `updateOrderItem` is not about an order.
 */
function withoutItemSuffix(
  words: readonly string[],
  { field }: RootField,
  listsByName: Map<string, ListQuery[]>,
): readonly string[] {
  if (words.at(-1) !== 'item') return words;
  const answer = typeOf(field);
  const name = words.slice(0, -1).filter((word) => !/^(create|update|delete)$/.test(word));
  const isAboutList = listsByName
    .get(name.join(''))
    ?.some(({ shape }) => shape.rowType === answer || folded(answer.name).endsWith('deleteone'));
  return isAboutList ? [...words.slice(0, -1), 'one'] : words;
}
