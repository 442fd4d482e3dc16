import type { Correction } from '../corrections';
import { taught } from '../lessons';
import { countOf } from '../read/count';
import { listOf } from '../read/list';
import { fieldsFrom, positionFieldOf, withTwinsRead } from '../rows/fields';
import type { Target } from '../rows/keyedRows';
import type { Table } from '../rows/table';
import { variantArgumentsOf } from '../rows/variants';
import { notesOf } from '../schema/namedTypes';
import { namesOf } from '../schema/sites';
import type { Collection, StaleCorrection, Write } from '../types';
import { type Choice, chooseWrite, looksLikeReplacement } from '../write/chooseWrite';
import type { WriteSlot } from '../write/intents';
import { proposeWrite, type WriteContext } from '../write/write';
import { chooseGetters } from './chooseGetters';
import { explainReading } from './explain';
import type { Complain, Identified } from './identify';
import { listsLinkedRecords } from './linkedLists';
import { ownRelationsOf } from './relations';
import type { Survey } from './survey';

const MAX_CANDIDATES = 30;
const REPLACEMENT_NOTE = 'Its input looks like the whole record, so current values are sent for the rest.';

/** How collections find each other. */
export interface Directory {
  tableOf: (target: Target) => Table;
  targetNamed: (noun: string) => Target | undefined;
}

export function collectionOf(
  identified: Identified,
  survey: Survey,
  directory: Directory,
): { collection: Collection; stale: StaleCorrection[] } {
  const { id, site, correction, likeType } = identified;
  const stale = [...identified.stale];
  const complain: Complain = (part, reason) => stale.push({ collection: id, part, reason });

  const table = directory.tableOf(identified);
  const list = listOf(site, site.shape, table, survey.types);
  const fields = fieldsFrom(table, list);
  const count = list.totalAt ? undefined : countOf(site, survey.counters);
  const { getters, explanation: get } = chooseGetters(identified, table, list, survey, complain);
  checkKinds(table, correction, complain);

  const context: WriteContext = {
    table,
    likeType,
    types: survey.types,
    listField: site.field,
    targetNamed: directory.targetNamed,
    isRecord: (type) => survey.rowTypes.has(type),
  };
  const choose = (slot: WriteSlot): Choice => writeChoiceOf(slot, identified, context, survey, complain);
  const [create, update, remove] = [choose('create'), choose('update'), choose('delete')];
  const updateWrite = update.proposal && {
    ...update.proposal.write,
    replaces: looksLikeReplacement(update.proposal, create.proposal),
  };
  const candidates = mutationCandidatesOf(identified, survey);
  const names = namesOf(site);

  const collection: Collection = {
    id,
    name: correction.name ?? names.name,
    singularName: names.singularName,
    typeName: site.shape.rowType.name,
    description: notesOf(site.shape.rowType).description ?? notesOf(site.field).description,
    hidden: correction.hidden ?? false,
    favourite: correction.favourite ?? false,
    key: table.keyMembers.map(({ name }) => name),
    variants: variantArgumentsOf(table, survey.types),
    labelField: table.label,
    positionField: positionFieldOf(fields, updateWrite),
    fields: withTwinsRead(fields, [create.proposal?.write, updateWrite]),
    relations: ownRelationsOf({
      ...context,
      update: update.proposal,
      tableOf: directory.tableOf,
      mutationsNamed: (noun) => survey.mutationsByName.get(noun)?.[0],
    }),
    list,
    count,
    getters,
    create: create.proposal?.write,
    update: updateWrite,
    delete: remove.proposal?.write,
    explanations: {
      ...explainReading(identified, list, count),
      get,
      create: { why: create.why, candidates },
      update: {
        why: [update.why, ...resendingNotes(updateWrite, correction)].join(' '),
        candidates,
      },
      delete: { why: remove.why, candidates },
    },
  };
  return { collection: taught(collection, correction), stale };
}

function resendingNotes(update: Write | undefined, { replaces, resends = [] }: Correction): string[] {
  if (!update) return [];
  if (replaces) return ['It was seen to erase what it is not sent, so current values are sent for the rest.'];
  if (resends.length > 0)
    return [`It was seen to erase ${resends.join(', ')}, so current values are sent for that.`];
  return update.replaces ? [REPLACEMENT_NOTE] : [];
}

function writeChoiceOf(
  slot: WriteSlot,
  identified: Identified,
  context: WriteContext,
  survey: Survey,
  complain: Complain,
): Choice {
  const chosen = identified.correction[slot];
  if (chosen === undefined && slot === 'delete' && listsLinkedRecords(identified, survey))
    return {
      why: 'This list holds records that are only linked to it, and a delete would remove them everywhere.',
    };
  if (chosen === undefined) return chooseWrite(slot, identified.intents, identified.site, context);
  if (chosen === null) return { why: 'You switched it off.' };

  const root = survey.mutations.find(({ id }) => id === chosen);
  const proposal = root ? proposeWrite(root, slot, context) : 'is not in the schema';
  if (typeof proposal !== 'string') {
    const caution = proposal.write.guard
      ? ' It has no row cap, so its filter must first read exactly one row.'
      : '';
    return { proposal, why: `You chose ${chosen}.${caution}` };
  }
  // The user turned down what inference would choose, so that must not come back in silence.
  complain(slot, `${chosen} ${proposal}.`);
  return { why: `You chose ${chosen}, which ${proposal}.` };
}

/** The mutations that are named after these records, or give one back. */
function mutationCandidatesOf({ nouns, shape }: Identified, survey: Survey): string[] {
  const named = nouns.flatMap((noun) => survey.intentsByNoun.get(noun) ?? []).map(({ root }) => root);
  const answering = survey.mutationsByAnswer.get(shape.type)?.slice(0, MAX_CANDIDATES) ?? [];
  return [...new Set([...named, ...answering].map(({ id }) => id))];
}

function checkKinds(table: Table, correction: Correction, complain: Complain): void {
  for (const name of Object.keys(correction.kinds ?? {})) {
    const column = table.columns.find((candidate) => candidate.name === name);
    const type = column?.type.kind === 'list' ? column.type.item : column?.type;
    if (!type || !('scalar' in type) || column?.selection)
      complain('kinds', `${table.shape.type.name} has no scalar field ${name}.`);
  }
}
