import { folded, wordsOf } from '@/lib/values/words';
import { isIdName, nounOf } from '../names';
import { isValuesName } from '../rows/keySlots';
import type { RowLayout } from '../rows/rowLayout';
import { isLeaf, isList, typeOf } from '../schema/graph';
import { locate } from '../schema/locateRow';
import { typeNounsOf } from '../schema/rowShape';
import type { Intent } from './intents';
import { SAVING_VERBS } from './intents';
import { toManyFor } from './relationInputs';
import { isAboutRow } from './valueInputs';
import type { Proposal } from './write';

/** These also name procedures, such as changing a subscription. */
const LOOSE_VERB = /^(modify|change|post)$/;

/** `deleteUserByAdmin` says who deletes, and not by what. `BySelf` alone would act on the caller. */
const BY_ADMIN = /^(self or )?admin( or self)?$/;

/** Why a mutation is not the write that its name suggests. `siblings` are all that are named after these rows. */
export function objectionTo(
  intent: Intent,
  proposal: Proposal,
  layout: RowLayout,
  siblings: Intent[],
): string | undefined {
  const { slot, qualifier } = intent;
  const isGuarded = intent.isOnlyKind && proposal.write.guard && !proposal.isBulk;
  if (proposal.isUncapped && !isGuarded)
    return proposal.takesFilter ? 'takes a filter and has no row cap' : 'can change many records';
  if (!namesKey(qualifier, layout) && !BY_ADMIN.test(qualifier.join(' ')))
    return `works by ${qualifier.join(' ')}, which is not the key`;
  if (!isGuarded && mayBeForMany(intent, layout, siblings)) return 'may be meant for many records';
  if (slot === 'delete') return undefined;
  if (slot === 'create' && mayOverwrite(intent, proposal, layout)) return 'may overwrite an existing record';
  if (slot === 'update' && takesNewRecordToo(proposal)) return 'also requires the values of a new record';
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
  // An upsert that takes no id finds its record by some of the values.
  const takesId = write.fields.some(({ name }) => keyMembers.some((member) => member.name === name));
  if (verb === 'upsert' && !takesId) return true;
  return [...SAVING_VERBS, 'post'].includes(verb) && (takesOwnKey || isChosenElsewhere);
}

/** Prisma's upsert has a `create` beside its `update`. */
function takesNewRecordToo({ inputs }: Proposal): boolean {
  return inputs.some(({ input }) => /^(create|insert|upsert)$/.test(input.name) && !isLeaf(input));
}

function objectionToValues(intent: Intent, { inputs }: Proposal, layout: RowLayout): string | undefined {
  const { slot, verb, verbRank, noun } = intent;
  const values = inputs.map(({ input }) => input).filter(({ name }) => !isIdName(name));
  const own = values.filter(
    (input) => isAboutRow(input, layout) || toManyFor(input, layout) || isValuesName(input.name),
  );
  const isPlainCreate = slot === 'create' && verbRank === 0 && typeNounsOf(layout.shape.type).includes(noun);
  if (own.length === 0 && !isPlainCreate) return 'sets none of the record’s fields';
  const isProcedure =
    (LOOSE_VERB.test(verb) || (slot === 'update' && SAVING_VERBS.includes(verb))) &&
    own.length * 2 < values.length;
  return isProcedure ? 'mostly takes values that the record does not have' : undefined;
}
