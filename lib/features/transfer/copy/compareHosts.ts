import { findRelation } from '@/lib/model/lookup';
import { addressOf, addressText } from '@/lib/operations/address';
import { labelColumns, labelOf } from '@/lib/operations/recordLabel';
import type { Row } from '@/lib/operations/rows';
import type { JobBrief, Task } from '@/lib/session/jobs/job';
import { dependenciesFirst } from '@/lib/values/dependenciesFirst';
import { invalidInput } from '@/lib/values/failure';
import { indexed } from '@/lib/values/indexed';
import { readAll } from '../readAll';
import { isNarrowed } from '../rowScope';
import { labelOfCopy } from './copiedValues';
import { notesOn } from './copyNotes';
import type { DraftWrite } from './draftWrite';
import { draftWrite } from './draftWrite';
import type { CopiedRecord } from './gatherRecords';
import { gatherRecords } from './gatherRecords';
import { Matcher } from './Matcher';
import { neededAmong, orderWrites } from './orderWrites';
import { segmentOf } from './origins';
import type { CollectionPair, CollectionPairs } from './pairCollections';
import { pairCollections } from './pairCollections';
import { relatedRows, wholly } from './relatedRows';
import type { CopyRequest } from './request';

export const STANDINGS = ['only here', 'different', 'only there', 'same', 'referred to', 'refused'] as const;
/** `referred to` is on both hosts, was not asked for, and stays as it is there. */
export type Standing = (typeof STANDINGS)[number];

export interface ComparedRecord extends Pick<Task, 'label' | 'before' | 'after'> {
  standing: Standing;
  problem?: string;
}

/** How two hosts differ, and the job that would give the target what it lacks. Nothing is ever deleted. */
export interface Comparison {
  collections: { pair: CollectionPair; records: ComparedRecord[] }[];
  notes: string[];
  tasks: Task[];
  brief: Omit<JobBrief, 'title'>;
}

/** It only reads, on both hosts. */
export async function compareHosts(request: CopyRequest): Promise<Comparison> {
  const { from, to } = request;
  if (from.endpoint === to.endpoint && from.collection.id === to.collection.id)
    throw invalidInput('The source and the target are the same collection of the same host.');
  const pairs = pairCollections(request);
  const records = indexed(await gatherRecords(request, pairs), ({ pair }) => [pair]);
  const matchers = new Map<CollectionPair, Matcher>();
  for (const pair of parentsFirst(pairs)) {
    const matcher = new Matcher(pair, await request.linksIn(segmentOf(pair)));
    matchers.set(pair, matcher);
    if (records.has(pair)) await matcher.match(records.get(pair) ?? []);
  }

  const drafts: DraftWrite[] = [];
  for (const [pair, matcher] of matchers) {
    const compared = (records.get(pair) ?? []).filter(
      ({ isChosen, counterpart }) => isChosen || !counterpart,
    );
    await readWhole(matcher, compared);
    for (const record of compared) drafts.push(draftWrite(record, matcher));
  }
  const { tasks, written } = orderWrites(drafts, to.collection.id);
  const refused = neededAmong(drafts, () => true).filter(({ record }) => record.problem);
  const shown = new Map(
    [...drafts.filter(({ record }) => record.isChosen), ...written, ...refused].map((draft) => [
      draft.record,
      draft,
    ]),
  );

  const comparison: Comparison = { collections: [], notes: [], tasks, brief: briefOf(request, tasks) };
  for (const pair of new Set(pairs.values())) {
    const own = records.get(pair) ?? [];
    const matcher = matchers.get(pair) as Matcher;
    const others = (await rowsInScope(request, pair, [...records.values()].flat())).filter(
      (row) => !matcher.isTaken(row),
    );
    const compared = [
      ...own.flatMap((record) => comparedOf(record, shown.get(record)) ?? []),
      ...others.map(
        (row): ComparedRecord => ({
          standing: 'only there',
          label: labelOf(pair.to.collection, row),
          before: {},
          after: {},
        }),
      ),
    ];
    if (compared.length > 0 || pair.from === from) comparison.collections.push({ pair, records: compared });
    comparison.notes.push(
      ...notesOn(
        pair,
        own.flatMap((record) => shown.get(record) ?? []),
        matcher.doubts,
      ),
    );
  }
  return comparison;
}

function parentsFirst(pairs: CollectionPairs): CollectionPair[] {
  const { rounds, stuck } = dependenciesFirst([...new Set(pairs.values())], (pair) =>
    pair.fields
      .flatMap(({ refers }) => pairs.get(refers?.from ?? '') ?? [])
      .filter((other) => other !== pair),
  );
  return [...rounds.flat(), ...stuck];
}

/** A counterpart that was found in a list lacks what only its record has, such as its links. */
async function readWhole({ finder }: Matcher, records: CopiedRecord[]): Promise<void> {
  const lacking = records.flatMap((record) => {
    const { pair, counterpart } = record;
    const isWhole = pair.fields.every(
      ({ target, update }) => !update?.readable || Object.hasOwn(counterpart ?? {}, target.name),
    );
    const address = counterpart && !isWhole && addressOf(pair.to.collection, counterpart, pair.to.variant);
    return address ? { record, address } : [];
  });
  const found = await finder.find(lacking.map(({ address }) => address));
  for (const { record, address } of lacking) {
    const row = found.get(addressText(address));
    if (typeof row === 'object') record.counterpart = row;
  }
}

/** The target's rows that the request would have chosen: a whole collection, or those of the matched parents. */
async function rowsInScope(
  { from, scope }: CopyRequest,
  pair: CollectionPair,
  all: CopiedRecord[],
): Promise<Row[]> {
  const { collection, variant } = pair.to;
  const columns = labelColumns(collection);
  if (collection.key.length === 0) return [];
  if (pair.from === from && !scope.selected && !isNarrowed(scope.view))
    return wholly(collection.name, (onGap) => readAll(pair.to, { columns, arguments: variant }, { onGap }));

  const rows = new Map<string, Row>();
  for (const [owner, parents] of indexed(
    all.filter(({ isChosen, counterpart }) => isChosen && counterpart),
    (record) => [record.pair],
  )) {
    for (const name of owner.followed) {
      const { collection: far, inverse } = findRelation(owner.from.collection, name) ?? {};
      const back =
        far === pair.from.collection.id && pair.fields.find((field) => field.name === inverse)?.target.name;
      const relation = owner.to.collection.relations.find(
        (one) => one.collection === collection.id && one.inverse === back,
      );
      const counterparts = parents.flatMap(({ counterpart }) => (counterpart ? [counterpart] : []));
      const lists =
        back && relation ? await relatedRows(owner.to, counterparts, relation.name, pair.to, columns) : [];
      for (const row of lists.flat()) rows.set(JSON.stringify(row), row);
    }
  }
  return [...rows.values()];
}

function comparedOf(record: CopiedRecord, draft: DraftWrite | undefined): ComparedRecord | undefined {
  const { problem, counterpart } = record;
  const label = labelOfCopy(record);
  if (!draft) return counterpart ? { standing: 'referred to', label, before: {}, after: {} } : undefined;
  const { before, after } = draft;
  const isSame = Object.keys(after).length === 0;
  const standing = problem ? 'refused' : !counterpart ? 'only here' : isSame ? 'same' : 'different';
  return { standing, label, before, after, problem };
}

function briefOf({ to }: CopyRequest, tasks: Task[]): Comparison['brief'] {
  const otherCollections = [...new Set(tasks.flatMap(({ collectionId }) => collectionId ?? []))];
  return {
    kind: 'copy',
    collectionId: to.collection.id,
    otherCollections,
    listArguments: to.variant,
    isJson: true,
  };
}
