import { folded, wordsOf } from '@/lib/values/words';
import { isIdName, nounOf } from '../names';
import { isValuesName } from '../rows/keySlots';
import type { RowLayout } from '../rows/rowLayout';
import { isList, typeOf } from '../schema/graph';
import { locate } from '../schema/locateRow';
import { typeNounsOf } from '../schema/rowShape';
import type { Intent } from './intents';
import { toManyFor } from './relationInputs';
import { isAboutRow } from './valueInputs';
import type { Proposal } from './write';

/** These also name procedures, such as changing a subscription. */
const LOOSE_VERB = /^(modify|change|post)$/;

/** Why a mutation is not the write that its name suggests. `siblings` are all that are named after these rows. */
export function objectionTo(
  intent: Intent,
  proposal: Proposal,
  layout: RowLayout,
  siblings: Intent[],
): string | undefined {
  const { slot, qualifier } = intent;
  if (proposal.isUncapped)
    return proposal.takesFilter ? 'takes a filter and has no row cap' : 'can change many records';
  if (!namesKey(qualifier, layout)) return `works by ${qualifier.join(' ')}, which is not the key`;
  if (mayBeForMany(intent, layout, siblings)) return 'may be meant for many records';
  if (slot === 'delete') return undefined;
  if (mayOverwrite(intent, proposal, layout)) return 'may overwrite an existing record';
  return objectionToValues(intent, proposal, layout);
}

function namesKey(qualifier: readonly string[], { keyMembers, nouns }: RowLayout): boolean {
  const text = qualifier.filter((word) => word !== 'and').join('');
  const key = keyMembers.map(({ name }) => folded(name));
  const isKey = text.length === key.join('').length && key.every((name) => text.includes(name));
  const isOwnId = nouns.some((noun) => text === `${noun}id`);
  return isKey || isOwnId || /^(|id|pk|key|nodeid|primarykey)$/.test(text);
}

function mayBeForMany(intent: Intent, { shape }: RowLayout, siblings: Intent[]): boolean {
  const rowIn = ({ root }: Intent): ReturnType<typeof locate> => locate(typeOf(root.field), shape.type);
  if (!intent.isPlural || rowIn(intent) || intent.noise + intent.qualifier.length > 0) return false;
  const isTypePlural = wordsOf(shape.type.name).some((word) => nounOf([word]) !== word);
  // Where `postsAdd` answers with one post, the plural is only this API's habit.
  const isHabit = siblings.some(
    (other) => other.isPlural && !isList(other.root.field) && rowIn(other)?.isMany === false,
  );
  return !isTypePlural && !isHabit;
}

function mayOverwrite({ verb, root }: Intent, { write }: Proposal, { keyMembers }: RowLayout): boolean {
  const takesOwnKey = write.fields.some(
    ({ name, alwaysSent }) =>
      keyMembers.some((member) => member.name === name) && (alwaysSent || !isIdName(name)),
  );
  const isChosenElsewhere = root.field.args.some(({ name }) => /^(where|filter|query)$/.test(name));
  return /^(save|store|post)$/.test(verb) && (takesOwnKey || isChosenElsewhere);
}

function objectionToValues(intent: Intent, { inputs }: Proposal, layout: RowLayout): string | undefined {
  const { slot, verb, verbRank, noun } = intent;
  const values = inputs.map(({ input }) => input).filter(({ name }) => !isIdName(name));
  const own = values.filter(
    (input) => isAboutRow(input, layout) || toManyFor(input, layout) || isValuesName(input.name),
  );
  const isPlainCreate = slot === 'create' && verbRank === 0 && typeNounsOf(layout.shape.type).includes(noun);
  if (own.length === 0 && !isPlainCreate) return 'sets none of the record’s fields';
  const isProcedure = LOOSE_VERB.test(verb) && own.length * 2 < values.length;
  return isProcedure ? 'mostly takes values that the record does not have' : undefined;
}
