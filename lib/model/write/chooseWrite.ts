import { wordsOf } from '@/lib/values/words';
import { isDeprecated, isRequired } from '../schema/graph';
import type { ListQuery } from '../schema/listQueries';
import { compareRanks, type Rank, ranked } from '../schema/ranking';
import type { Intent, WriteSlot } from './intents';
import { objectionTo } from './objections';
import { type Proposal, proposeWrite, type WriteContext } from './write';

export interface WriteChoice {
  proposal?: Proposal;
  why: string;
}

/** The one mutation that is surely a collection's create, update or delete. When in doubt, none. */
export function chooseWrite(
  slot: WriteSlot,
  intents: Intent[],
  listQuery: ListQuery,
  context: WriteContext,
): WriteChoice {
  const { layout } = context;
  if (slot !== 'create' && layout.keyMembers.length === 0) {
    return { why: 'No key is known, so a write could not name one record.' };
  }
  const verdicts = intents
    .filter((intent) => intent.slot === slot)
    .map((intent) => {
      const proposal = proposeWrite(intent.root, slot, context);
      return {
        intent,
        proposal:
          typeof proposal === 'string'
            ? proposal
            : (objectionTo(intent, proposal, layout, intents) ?? proposal),
      };
    });
  const rankOf = ({ intent, proposal }: { intent: Intent; proposal: Proposal }): Rank => [
    proposal.takesFilter,
    proposal.takesList,
    !listQuery.nouns.includes(intent.noun),
    isDeprecated(intent.root.field),
    slot === 'create' && !proposal.write.result.row,
    intent.verbRank,
    intent.root.path.slice(0, -1).join() !== listQuery.path.slice(0, -1).join(),
    intent.noise + intent.qualifier.length,
    intent.isPlural,
  ];
  const fitting = verdicts.flatMap(({ intent, proposal }) =>
    typeof proposal === 'string' ? [] : { intent, proposal },
  );
  const [best, ...rest] = ranked(fitting, rankOf);

  if (!best) {
    const reasons = new Set(verdicts.map(({ intent, proposal }) => `${intent.root.id} ${proposal}`));
    return {
      why:
        reasons.size > 0
          ? `${[...reasons].join('; ')}.`
          : `No mutation is named as the ${slot} of these records.`,
    };
  }
  const rival = rest.find(
    (other) => other.intent.root !== best.intent.root && compareRanks(rankOf(other), rankOf(best)) === 0,
  );
  if (rival)
    return {
      why: `${best.intent.root.id} and ${rival.intent.root.id} fit equally well, so neither is assumed.`,
    };
  return {
    proposal: best.proposal,
    why: `${best.intent.root.id} is named as the ${slot} of these records${manner(slot, best.proposal)}.`,
  };
}

/**
 * True if an update's input looks like the whole record: it requires values, as the create does, and nothing
 * in its name says that it is partial.
 */
export function looksLikeReplacement(update: Proposal, create: Proposal | undefined): boolean {
  const names = [...update.write.call.path, update.valuesType?.name ?? ''].flatMap(wordsOf);
  if (names.includes('patch') || names.includes('partial')) return false;
  if (names.includes('replace') || names.includes('put')) return true;
  const requiredOf = ({ write, inputs }: Proposal): string[] =>
    write.fields
      .filter(
        ({ at, hidden, isIncremental }) =>
          !hidden &&
          !isIncremental &&
          inputs.some(
            (value) =>
              !value.isBeside &&
              isRequired(value.input) &&
              value.at.every((step, index) => step === at[index]),
          ),
      )
      .map(({ name }) => name);
  const required = requiredOf(update);
  const isOptionalHere = (name: string): boolean =>
    !required.includes(name) &&
    update.write.fields.some((field) => field.name === name && !field.hidden && field.readable);
  return required.length > 0 && !(create && requiredOf(create).some(isOptionalHere));
}

function manner(slot: WriteSlot, { takesFilter }: Proposal): string {
  if (slot === 'create') return '';
  return takesFilter
    ? ', takes the whole key as its filter, and is capped at one row'
    : ' and takes the whole key';
}
