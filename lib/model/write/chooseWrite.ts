import { wordsOf } from '@/lib/values/words';
import { isIdName } from '../names';
import type { RowLayout } from '../rows/rowLayout';
import { isDeprecated, isRequired } from '../schema/graph';
import type { ListQuery } from '../schema/listQueries';
import { compareRanks, type Rank, ranked } from '../schema/ranking';
import type { WriteField } from '../writeTypes';
import type { Intent, WriteSlot } from './intents';
import { SAVING_VERBS } from './intents';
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
    slot === 'update' && SAVING_VERBS.includes(intent.verb),
    intent.suffix !== undefined,
    proposal.isUncapped,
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
    proposal: SAVING_VERBS.includes(best.intent.verb) ? asSave(best.proposal, slot, layout) : best.proposal,
    why: `${best.intent.root.id} is named as the ${slot} of these records${manner(slot, best.proposal)}.`,
  };
}

/** As the create, a `save` is not offered an id: given that of an existing record, it would overwrite it. */
function asSave(proposal: Proposal, slot: WriteSlot, { shape, keyMembers }: RowLayout): Proposal {
  if (slot === 'update') return { ...proposal, isSave: true };
  const isId = ({ name }: WriteField): boolean =>
    isIdName(name) || [shape.id, ...keyMembers].some((member) => member?.name === name);
  const fields = proposal.write.fields.filter((field) => field.alwaysSent || !isId(field));
  return { ...proposal, write: { ...proposal.write, fields } };
}

/**
 * True if an update's input looks like the whole record: it requires values, as the create does, and nothing
 * in its name says that it is partial. A `save` mostly stores just what it is given.
 */
export function looksLikeReplacement(update: Proposal, create: Proposal | undefined): boolean {
  const names = [...update.write.call.path, update.valuesType?.name ?? ''].flatMap(wordsOf);
  if (names.includes('patch') || names.includes('partial')) return false;
  if (names.includes('replace') || names.includes('put')) return true;
  if (update.isSave) return true;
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

function manner(slot: WriteSlot, { takesFilter, write }: Proposal): string {
  if (slot === 'create') return '';
  if (write.guard) return ' and takes the whole key as its filter, which must first read exactly one row';
  return takesFilter
    ? ', takes the whole key as its filter, and is capped at one row'
    : ' and takes the whole key';
}
