import { type Progress, readAll, type Scope } from '@/lib/features/transfer/readAll';
import type { CollectionReader } from '@/lib/features/transfer/readPages';
import { findField } from '@/lib/model/lookup';
import { withColumns } from '@/lib/model/relatedColumns';
import { ReadFailure } from '@/lib/operations/execute';
import { splitView } from '@/lib/operations/listSource';
import type { Sort } from '@/lib/operations/view';
import { grouped } from '@/lib/values/counted';
import { own } from '@/lib/values/json';
import type { Figures, Group, Question } from './figures';
import { groupsFromAggregates } from './fromAggregates';
import { Tally } from './Tally';

export interface Watcher {
  onProgress?: (progress: Progress) => void;
  /** Asked after each page. What has been read until then is given, as partial. */
  shouldStop?: () => boolean;
}

/** Answers a question about a view from the API's aggregates, or else from every one of its rows. */
export async function readFigures(
  source: CollectionReader,
  view: Scope,
  question: Question,
  watcher: Watcher = {},
): Promise<Figures> {
  const unsorted = { ...view, sort: [] };
  const groups = await groupsFromAggregates(source, unsorted, question);
  return groups
    ? { groups, partial: null, from: 'aggregates' }
    : fromRows(source, unsorted, question, watcher);
}

async function fromRows(
  source: CollectionReader,
  view: Scope,
  question: Question,
  { onProgress, shouldStop }: Watcher,
): Promise<Figures> {
  const columns = [question.by?.field, question.sumOf].filter((name) => name !== undefined);
  const sort = latestFirst(source, view, question);
  const tally = new Tally(question);
  const gaps: string[] = [];
  let progress: Progress = { done: 0, total: null };
  const observer = {
    onGap: (gap: string) => gaps.push(gap),
    onProgress(latest: Progress): void {
      progress = latest;
      onProgress?.(latest);
    },
  };

  for await (const rows of readAll(source, { ...view, sort, columns }, observer, view.columns)) {
    const unread = columns.find((name) => rows.some((row) => own(row, name) === undefined));
    if (unread) throw new ReadFailure(gaps.at(-1) ?? `${unread} could not be read.`);
    tally.add(rows);
    if (progress.done === progress.total || !shouldStop?.()) continue;
    const groups = sort.length > 0 ? inWholeMonths(tally.groups) : tally.groups;
    return { groups, partial: stoppedAt(progress), from: 'rows' };
  }
  return { groups: tally.groups, partial: gaps.join(' ') || null, from: 'rows' };
}

/** The latest months matter most, so those are the rows to have if the reading is stopped. */
function latestFirst({ model, collection }: CollectionReader, view: Scope, { by }: Question): Sort[] {
  if (!by?.byMonth || !findField(withColumns(model, collection, [by.field]), by.field)?.sortable) return [];
  const sort: Sort[] = [{ field: by.field, direction: 'descending' }];
  return splitView(model, collection, { ...view, sort }).server.sort;
}

/** Leaves out the month in which the reading stopped, which would look like a slump, unless it is the only one. */
function inWholeMonths(groups: Group[]): Group[] {
  const dated = groups.filter(({ value }) => value !== null);
  return dated.length > 1 ? groups.filter((group) => group !== dated.at(-1)) : groups;
}

function stoppedAt({ done, total }: Progress): string {
  return `Only ${grouped(done)} ${total === null ? '' : `of ${grouped(total)} `}rows were read.`;
}
