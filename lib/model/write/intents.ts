import { wordsOf } from '@/lib/values/words';
import { nounOf, singular, trimmed, vocabulary } from '../names';
import type { RootField } from '../schema/graph';

export type WriteSlot = 'create' | 'update' | 'delete';

/** Best first. A `save` or an `upsert` may create or overwrite, so it is never taken for the update. */
const VERBS: Record<WriteSlot, readonly string[]> = {
  create: vocabulary('create insert add new save store post'),
  update: vocabulary('update patch edit modify change'),
  delete: vocabulary('delete destroy remove del'),
};
const LEADING_NOISE = /^(one|single|into|from|soft|new|existing|admin)$/;
const TRAILING_NOISE = /^(one|single|mutation|soft)$/;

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
  /** The words after "by". */
  qualifier: readonly string[];
  /** How many words were passed over. */
  noise: number;
}

/** Every way to read a mutation's name as a verb and a noun: `projectUpdateCreate` has two. */
export function intentsOf(root: RootField, siblings: Set<string>): Intent[] {
  const namespace = wordsOf(root.path.at(-2) ?? '').filter((word) => !/^(mutations?|ops)$/.test(word));
  // A namespace holds either the noun, as in `posts.create`, or the verb, as in `create.post`.
  const isVerbOutside =
    namespace.length === 1 && Object.values(VERBS).some((verbs) => verbs[0] === namespace[0]);
  const all = [
    ...(isVerbOutside ? namespace : []),
    ...splitGluedVerb(wordsOf(withoutItemSuffix(root, siblings))),
  ];
  const by = all.lastIndexOf('by');
  const [words, qualifier] = by > 0 ? [all.slice(0, by), all.slice(by + 1)] : [all, []];

  return words.flatMap((verb, position) =>
    (Object.keys(VERBS) as WriteSlot[]).flatMap((slot) => {
      const verbRank = VERBS[slot].indexOf(verb);
      if (verbRank === -1) return [];
      const [before, after] = [words.slice(0, position), words.slice(position + 1)];
      const [lead, tail] = [before, after].map((part) => trimmed(part, LEADING_NOISE, TRAILING_NOISE));
      const prefix = lead?.length && tail?.length ? nounOf(lead) : undefined;
      const whole = [...before, ...after];
      const bare = [...(lead ?? []), ...(tail ?? [])];
      const readings = bare.length === whole.length ? [whole] : [whole, bare];
      return readings.map((reading): Intent => {
        const nounWords = reading.length > 0 ? reading : namespace;
        const last = reading.at(-1) ?? '';
        const noise = whole.length - reading.length;
        const noun = nounOf(nounWords);
        return {
          root,
          slot,
          verb,
          verbRank,
          noun,
          isPlural: singular(last) !== last,
          prefix,
          qualifier,
          noise,
        };
      });
    }),
  );
}

/** `update_posts_item` is about a post if `update_posts_items` stands beside it. `updateOrderItem` is not about an order. */
function withoutItemSuffix({ id, field }: RootField, siblings: Set<string>): string {
  return field.name.endsWith('_item') && siblings.has(`${id}s`)
    ? field.name.replace(/_item$/, '_one')
    : field.name;
}

/** Some generators put a lower-case table name straight after the verb. */
function splitGluedVerb(words: readonly string[]): readonly string[] {
  const [, verb, rest] = /^(create|update|delete)([a-z]{3,}\d*)$/.exec(words[0] ?? '') ?? [];
  return verb && rest ? [verb, rest, ...words.slice(1)] : words;
}
