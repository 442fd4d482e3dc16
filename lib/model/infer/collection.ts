import type { Correction } from '../corrections';
import { taught } from '../lessons';
import { countOf } from '../read/count';
import { listOf } from '../read/list';
import { sumsOf } from '../read/sums';
import { captionOf } from '../rows/caption';
import { stageOf } from '../rows/drafts';
import { fieldsFrom, positionFieldOf, withTwinsRead } from '../rows/fields';
import type { KeyedRows } from '../rows/keyedRows';
import { withCounts } from '../rows/relationCounts';
import type { RowLayout } from '../rows/rowLayout';
import { variantArgumentsOf } from '../rows/variants';
import { namesOf } from '../schema/listQueries';
import { notesOf } from '../schema/namedTypes';
import type { Collection, StaleCorrection, Write } from '../types';
import { bulkWriteOf } from '../write/bulkWrites';
import { chooseWrite, looksLikeReplacement, type WriteChoice } from '../write/chooseWrite';
import type { WriteSlot } from '../write/intents';
import { payloadShapeOf, proposeWrite, type WriteContext } from '../write/write';
import { chooseGetters } from './chooseGetters';
import { explainReading } from './explain';
import type { Complain, KeyedList } from './keyedList';
import { listsLinkedRecords } from './linkedLists';
import { ownRelationsOf } from './relations';
import type { SchemaIndex } from './schemaIndex';

const MAX_CANDIDATES = 30;
const REPLACEMENT_NOTE = 'Its input looks like the whole record, so current values are sent for the rest.';

/** How collections find each other. */
export interface CollectionLookup {
  layoutOf: (target: KeyedRows) => RowLayout;
  targetNamed: (noun: string) => KeyedRows | undefined;
}

export function collectionOf(
  keyedList: KeyedList,
  schemaIndex: SchemaIndex,
  lookup: CollectionLookup,
): { collection: Collection; stale: StaleCorrection[] } {
  const { id, listQuery, correction, likeType } = keyedList;
  const stale = [...keyedList.stale];
  const complain: Complain = (part, reason) => stale.push({ collection: id, part, reason });

  const layout = lookup.layoutOf(keyedList);
  const list = listOf(listQuery, listQuery.shape, layout, schemaIndex.types);
  const fields = fieldsFrom(layout, list);
  const count = list.totalAt ? undefined : countOf(listQuery, schemaIndex.counters);
  const { getters, explanation: get } = chooseGetters(keyedList, layout, list, schemaIndex, complain);
  checkKinds(layout, correction, complain);

  const context: WriteContext = {
    layout,
    likeType,
    types: schemaIndex.types,
    listField: listQuery.field,
    targetNamed: lookup.targetNamed,
    isRecord: (type) => schemaIndex.rowTypes.has(type),
  };
  const choose = (slot: WriteSlot): WriteChoice =>
    withBulk(writeChoiceOf(slot, keyedList, context, schemaIndex, complain), slot, context, schemaIndex);
  const [create, update, remove] = [choose('create'), choose('update'), choose('delete')];
  const updateWrite = update.proposal && {
    ...update.proposal.write,
    replaces: looksLikeReplacement(update.proposal, create.proposal),
  };
  const candidates = mutationCandidatesOf(keyedList, schemaIndex);
  const names = namesOf(listQuery);
  const relations = ownRelationsOf({
    ...context,
    update: update.proposal,
    layoutOf: lookup.layoutOf,
    mutationsNamed: (noun) => schemaIndex.mutationsByName.get(noun)?.[0],
  });

  const collection: Collection = {
    id,
    name: correction.name ?? names.name,
    singularName: names.singularName,
    typeName: listQuery.shape.rowType.name,
    description: notesOf(listQuery.shape.rowType).description ?? notesOf(listQuery.field).description,
    hidden: correction.hidden ?? false,
    favourite: correction.favourite ?? false,
    key: layout.keyMembers.map(({ name }) => name),
    variants: variantArgumentsOf(layout, schemaIndex.types),
    stage: stageOf(listQuery.field, layout.shape),
    ...captionOf(layout),
    positionField: positionFieldOf(fields, updateWrite),
    fields: withTwinsRead(fields, [create.proposal?.write, updateWrite]),
    relations: withCounts(relations, layout.shape),
    list,
    count,
    sums: sumsOf(listQuery, layout.columns, schemaIndex.counters),
    getters,
    create: create.proposal?.write,
    update: updateWrite,
    delete: remove.proposal?.write,
    explanations: {
      ...explainReading(keyedList, list, count),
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
  keyedList: KeyedList,
  context: WriteContext,
  schemaIndex: SchemaIndex,
  complain: Complain,
): WriteChoice {
  const chosen = keyedList.correction[slot];
  if (chosen === undefined && slot === 'delete' && listsLinkedRecords(keyedList, schemaIndex))
    return {
      why: 'This list holds records that are only linked to it, and a delete would remove them everywhere.',
    };
  if (chosen === undefined) return chooseWrite(slot, keyedList.intents, keyedList.listQuery, context);
  if (chosen === null) return { why: 'You switched it off.' };

  const root = schemaIndex.mutations.find(({ id }) => id === chosen);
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

function withBulk(
  choice: WriteChoice,
  slot: WriteSlot,
  context: WriteContext,
  { bulkMutations }: SchemaIndex,
): WriteChoice {
  const { proposal } = choice;
  // A filter names one row only by a cap or a check, which a list of filters would lack.
  if (!proposal || proposal.takesFilter) return choice;
  const bulk = bulkWriteOf(proposal.root, bulkMutations, ({ field }) => payloadShapeOf(field, slot, context));
  return bulk ? { ...choice, proposal: { ...proposal, write: { ...proposal.write, bulk } } } : choice;
}

/** The mutations that are named after these records, or give one back. */
function mutationCandidatesOf({ nouns, shape }: KeyedList, schemaIndex: SchemaIndex): string[] {
  const named = nouns.flatMap((noun) => schemaIndex.intentsByNoun.get(noun) ?? []).map(({ root }) => root);
  const answering = schemaIndex.mutationsByAnswer.get(shape.type)?.slice(0, MAX_CANDIDATES) ?? [];
  return [...new Set([...named, ...answering].map(({ id }) => id))];
}

function checkKinds(layout: RowLayout, correction: Correction, complain: Complain): void {
  for (const name of Object.keys(correction.kinds ?? {})) {
    const column = layout.columns.find((candidate) => candidate.name === name);
    const type = column?.type.kind === 'list' ? column.type.item : column?.type;
    if (!type || !('scalar' in type) || column?.selection)
      complain('kinds', `${layout.shape.type.name} has no scalar field ${name}.`);
  }
}
