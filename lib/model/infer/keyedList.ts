import type { GraphQLNamedType } from 'graphql';
import { indexed } from '@/lib/values/indexed';
import type { Correction } from '../corrections';
import { nounOf } from '../names';
import { getterFieldsOf, likeTypeOf, nounOfGetter } from '../read/getterFields';
import { withInnerKeys } from '../rows/innerKeys';
import { keyCandidatesOf } from '../rows/key';
import type { KeyedRows } from '../rows/keyedRows';
import { variantsOf } from '../rows/variants';
import { isDeprecated, isRequired, isSingleLeaf, type OutputField } from '../schema/graph';
import { labelFieldOf } from '../schema/label';
import type { ListQuery } from '../schema/listQueries';
import { ranked } from '../schema/ranking';
import type { QueryField } from '../schema/roots';
import { type Member, type RowShape, rowShapeOf, shapeFrom, typeNounsOf } from '../schema/rowShape';
import type { StaleCorrection } from '../types';
import { type Claimant, isAbout } from '../write/claims';
import type { Intent, WriteSlot } from '../write/intents';
import { SAVING_VERBS } from '../write/intents';
import type { SchemaIndex } from './schemaIndex';

/** A list whose rows have been given a key and a label, which is all that relations to it need. */
export interface KeyedList extends KeyedRows {
  listQuery: ListQuery;
  correction: Correction;
  getterFields: QueryField[];
  /** The type that the getter gives, where that is not the list's. */
  likeType?: GraphQLNamedType;
  intents: Intent[];
  keyCandidates: Member[][];
  stale: StaleCorrection[];
}

/** Records that a part of a collection's correction no longer fits. */
export type Complain = (part: StaleCorrection['part'], reason: string) => void;

export function keyedListOf(
  listQuery: ListQuery,
  schemaIndex: SchemaIndex,
  correction: Correction,
): KeyedList {
  const listed = rowShapeOf(listQuery.shape.rowType);
  const nouns = [...new Set([...listQuery.nouns, ...typeNounsOf(listed.type)])];
  const getterFields = getterFieldsOf(schemaIndex.getters, { shape: listed, nouns }, listQuery);
  const likeType = getterFields[0] && likeTypeOf(getterFields[0], { shape: listed, nouns });
  const whole = likeType ? withRecordOnly(listed, likeType) : listed;
  const getter = getterFields[0]?.field;
  const namedRows = withInnerKeys(
    {
      shape: whole,
      nouns,
      shortNoun: shortNounOf(listQuery, whole, schemaIndex),
      hasHiddenId: hasHiddenId(whole, getter),
    },
    getter,
  );
  const { shape } = namedRows;

  const claimant: Claimant = {
    listQuery,
    likeType: likeType && !schemaIndex.rowTypes.has(likeType) ? likeType : undefined,
    getterNouns: getterFields.map(nounOfGetter),
  };
  const intents = nouns
    .flatMap((noun) => schemaIndex.intentsByNoun.get(noun) ?? [])
    .filter((intent) => isAbout(intent, claimant, schemaIndex.claims));
  const fieldsFor = (slot: WriteSlot): OutputField[] =>
    intents.filter((intent) => intent.slot === slot).map(({ root }) => root.field);
  const keyCandidates = keyCandidatesOf(namedRows, {
    getters: getterFields.map(({ field }) => field),
    // What a `save` takes may be only a part of what it finds its record by.
    updates: intents
      .filter(({ slot, verb }) => slot === 'update' && !SAVING_VERBS.includes(verb))
      .map(({ root }) => root.field),
    deletes: fieldsFor('delete'),
  });

  const stale: StaleCorrection[] = [];
  function correctedMembers(part: 'key' | 'label', names: string[] | undefined): Member[] | undefined {
    const members = names?.flatMap(
      (name) =>
        shape.members.find(
          (member) => member.name === name && isSingleLeaf(member.field) && !member.recordOnly,
        ) ?? [],
    );
    const missing = names?.filter((name) => !members?.some((member) => member.name === name)) ?? [];
    if (missing.length === 0) return members;
    stale.push({
      collection: listQuery.id,
      part,
      reason: `${listed.type.name} has no plain field ${missing.join(', ')}.`,
    });
    return undefined;
  }

  const keyMembers = correctedMembers('key', correction.key) ?? keyCandidates[0] ?? [];
  const label =
    correctedMembers('label', correction.label === undefined ? undefined : [correction.label])?.[0]?.name ??
    labelFieldOf(
      namedRows.shape,
      keyMembers.map(({ name }) => name),
    );
  return {
    ...namedRows,
    id: listQuery.id,
    listQuery,
    correction,
    getterFields,
    likeType,
    intents,
    keyCandidates,
    keyMembers,
    selectors: keyCandidates.filter((key) => key.length === 1).flat(),
    variants: variantsOf(
      {
        list: listQuery.field,
        getters: getterFields.slice(0, 1).map(({ field }) => field),
        writes: [...fieldsFor('update'), ...fieldsFor('delete')],
      },
      shape,
      keyMembers,
    ),
    label,
    stale,
  };
}

/** The lists of each row type. The first is the fullest: it stands for the type when other rows refer to it. */
export function listsByType(all: KeyedList[]): Map<GraphQLNamedType, KeyedList[]> {
  const best = ranked(all, ({ listQuery: { field, shape, nouns, path, isInsideRecord } }) => [
    field.args.some(
      (argument) => isRequired(argument) && !/^(first|limit|take|page|offset|skip)$/i.test(argument.name),
    ),
    isInsideRecord,
    isDeprecated(field),
    !typeNounsOf(shape.rowType).some((noun) => nouns.includes(noun)),
    path.length,
    -field.args.length,
    shape.totalAt === undefined,
  ]);
  return indexed(best, ({ shape }) => [shape.type]);
}

function shortNounOf({ words }: ListQuery, shape: RowShape, { claims }: SchemaIndex): string | undefined {
  const noun = nounOf(words.slice(-1));
  const isTaken =
    claims.byTypeName.has(noun) || claims.byListName.has(noun) || shape.named(noun) !== undefined;
  return !isTaken && typeNounsOf(shape.type).some((name) => name.endsWith(noun)) ? noun : undefined;
}

/**
 * Strapi 5 reads by `documentId`, yet updates and deletes users, roles and files by the number of their database
 * row. A database that reads "7up" as 7 would change another record.
 */
function hasHiddenId(shape: RowShape, getter: OutputField | undefined): boolean {
  const takesDocumentId = getter?.args.some(({ name }) => name === 'documentId') ?? false;
  return takesDocumentId && shape.id?.name === 'documentId' && !typeNounsOf(shape.type).includes('document');
}

function withRecordOnly(listed: RowShape, likeType: GraphQLNamedType): RowShape {
  const extra = rowShapeOf(likeType).members.filter(({ name }) => !listed.named(name));
  const members = [...listed.members, ...extra.map((member) => ({ ...member, recordOnly: true }))];
  return { ...shapeFrom(listed.type, members), id: listed.id, globalId: listed.globalId };
}
