import { wordsOf } from '@/lib/values/words';
import { nounOf, sentenceOf } from '../names';
import type { KeyedRows } from '../rows/keyedRows';
import { bindKey } from '../rows/keySlots';
import { callOf, isSingleLeaf, type RootField, typeOf } from '../schema/graph';
import { holdersOf } from '../schema/holders';
import { notesOf } from '../schema/namedTypes';
import { endsInId } from '../schema/rowShape';
import { fitsAsId } from '../schema/scalarFit';
import type { Action } from '../types';
import { readableSelectionOf, verdictOf } from '../write/payloadShape';
import type { CollectionLookup } from './collection';
import type { SchemaIndex } from './schemaIndex';

const MAX_NOUN_WORDS = 5;

type ActionTarget = Action['targets'][number];

/** Every mutation, ready for a generated form. */
export function actionsOf(schemaIndex: SchemaIndex, lookup: CollectionLookup): Action[] {
  return schemaIndex.mutations.map((root) => {
    const answer = typeOf(root.field);
    const verdict = verdictOf(answer, (type) => schemaIndex.rowTypes.has(type));
    const targets = [...namedTarget(root, lookup), ...targetsByInput(root, lookup)];
    return {
      id: root.id,
      name: sentenceOf(root.path.flatMap(wordsOf)) || root.id,
      ...notesOf(root.field),
      arguments: root.field.args.map((argument) => schemaIndex.types.inputField(argument)),
      call: callOf(root),
      result: { ...verdict, selection: [...verdict.selection, ...readableSelectionOf(answer, verdict)] },
      targets: targets.filter(
        ({ collection }, index) => targets.findIndex((other) => other.collection === collection) === index,
      ),
    };
  });
}

/** The collection that a bare `id` belongs to: the only one that the mutation's name mentions. */
function namedTarget({ path, field }: RootField, { targetNamed }: CollectionLookup): ActionTarget[] {
  const all = path.flatMap(wordsOf);
  const words = all.includes('by') ? all.slice(0, all.indexOf('by')) : all;
  if (words.some((word) => /^(create|insert|many|bulk)$/.test(word))) return [];
  const mentions = words.flatMap((_, start) => {
    const mention = longestMention(words.slice(start, start + MAX_NOUN_WORDS), targetNamed);
    return mention ? { ...mention, end: start + mention.length } : [];
  });
  const [longest] = mentions;
  // In `addTagToPost` a bare id could be either's.
  const isDoubtful = mentions.some(({ end }) => longest && end > longest.end);
  const binding =
    longest && !isDoubtful ? bindKey(field, longest.target, longest.target.keyMembers, 'update') : undefined;
  return longest && binding && !binding.filter ? [{ collection: longest.target.id, key: binding.slots }] : [];
}

function longestMention(
  words: readonly string[],
  targetNamed: CollectionLookup['targetNamed'],
): { target: KeyedRows; length: number } | undefined {
  for (let length = words.length; length > 0; length--) {
    const target = targetNamed(nounOf(words.slice(0, length)));
    if (target) return { target, length };
  }
  return undefined;
}

/** Inputs such as `orderId` say whose key they take. */
function targetsByInput({ field }: RootField, { targetNamed }: CollectionLookup): ActionTarget[] {
  return holdersOf(field, 1, ({ name }) => name === 'input' || field.args.length === 1).flatMap(
    ({ at, inputs }) =>
      inputs.flatMap((input) => {
        const target: KeyedRows | undefined = endsInId(input.name)
          ? targetNamed(nounOf(wordsOf(input.name).slice(0, -1)))
          : undefined;
        const [key, another] = target?.keyMembers ?? [];
        if (!target || !key || another || !endsInId(key.name)) return [];
        if (!isSingleLeaf(input) || !fitsAsId(target.shape, key, input)) return [];
        return {
          collection: target.id,
          key: [{ field: key.name, at: [...at, input.name], scalar: typeOf(input).name }],
        };
      }),
  );
}
