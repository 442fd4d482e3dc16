import { getNullableType } from 'graphql';
import { indexed } from '@/lib/values/indexed';
import { wordsOf } from '@/lib/values/words';
import { nounOf } from '../names';
import type { Input, RootField } from '../schema/graph';
import { callOf, inputsOf, isDeprecated, isList, isRequired, typeOf } from '../schema/graph';
import type { BulkWrite, PayloadShape } from '../types';

/** Words that only say how many records a mutation takes. */
const NUMBER_WORD = /^(one|single|many|multiple|bulk|batch)$/;
const ALL_OR_NONE = /\ball( of the \w+)? or (none|nothing)\b|\batomic|\b(one|single) transaction\b/i;
const IN_ORDER = /\bin (their|the same|input) order\b/i;

/** The mutations that take a list, by what they do: `createManyPosts` is found under the name of `createPost`. */
export type BulkIndex = Map<string, RootField[]>;

export function bulkIndexOf(mutations: RootField[]): BulkIndex {
  return indexed(
    mutations.filter(({ field }) => field.args.some(isList) && !isDeprecated(field)),
    (root) => [deedOf(root)],
  );
}

/** The mutation that does for a list of rows just what `single` does for one. */
export function bulkWriteOf(
  single: RootField,
  index: BulkIndex,
  resultOf: (root: RootField) => PayloadShape,
): BulkWrite | undefined {
  for (const root of index.get(deedOf(single)) ?? []) {
    const { args, description } = root.field;
    for (const list of root.id === single.id ? [] : args.filter(isList)) {
      const item = itemOf(list, single.field.args);
      if (!item || args.some((other) => other !== list && isRequired(other))) continue;
      const result = resultOf(root);
      const givesRows = isList(root.field) && result.row?.at.length === 0;
      const isAtomic = givesRows && [ALL_OR_NONE, IN_ORDER].every((words) => words.test(description ?? ''));
      return { call: callOf(root), argument: list.name, item, result, ...(isAtomic && { isAtomic }) };
    }
  }
  return undefined;
}

function deedOf({ path }: RootField): string {
  const words = wordsOf(path.join(' ')).filter((word) => !NUMBER_WORD.test(word));
  return nounOf(words);
}

function itemOf(list: Input, singleArguments: readonly Input[]): BulkWrite['item'] | undefined {
  const [same, another] = singleArguments.filter((input) => !isList(input) && typeOf(input) === typeOf(list));
  if (same) return another ? undefined : same.name;

  const members = inputsOf(list);
  const isArgument = ({ name, type }: Input): boolean =>
    singleArguments.some(
      (input) => input.name === name && String(getNullableType(input.type)) === String(getNullableType(type)),
    );
  return members.length > 0 && members.every(isArgument) ? members.map(({ name }) => name) : undefined;
}
