import { RecordFinder } from '@/lib/features/transfer/recordFinder';
import { findField } from '@/lib/model/lookup';
import { addressText } from '@/lib/operations/address';
import { hasSameMeaning } from '@/lib/operations/sameMeaning';
import type { JobRow, Task } from '@/lib/session/jobs/job';
import type { CollectionContext } from '@/lib/session/jobs/prepareTask';
import { type Json, type JsonObject, own } from '@/lib/values/json';
import { type CellEdit, editsIn } from './StagedEdits';
import type { StagedCell, StagedRow } from './stagedRow';

/** By `addressText`: each record as the server now holds it, or why that is not known. A deleted one is absent. */
export type CurrentRows = Map<string, JsonObject | string>;

export function readCurrent(context: CollectionContext, rows: StagedRow[]): Promise<CurrentRows> {
  const fields = new Set(rows.flatMap(({ cells }) => Object.keys(cells)));
  return new RecordFinder(context, [...fields]).find(rows.map(({ address }) => address));
}

/** What someone else has put in a staged cell meanwhile, if anything. */
export function conflictIn(
  { collection }: Pick<CollectionContext, 'collection'>,
  current: CurrentRows,
  { address, field, cell }: CellEdit & { cell: StagedCell },
): Json | undefined {
  const record = current.get(addressText(address));
  const theirs = typeof record === 'object' ? own(record, field) : undefined;
  const type = findField(collection, field)?.type;
  return [cell.before, cell.value].some((value) => hasSameMeaning(value, theirs, type)) ? undefined : theirs;
}

export function tasksFor(rows: StagedRow[]): Task[] {
  return rows.map(({ address: { key, variant }, label, cells }, index) => {
    const side = (name: 'before' | 'value'): JsonObject =>
      Object.fromEntries(Object.entries(cells).map(([field, cell]) => [field, cell[name]]));
    return {
      number: index + 1,
      kind: 'update',
      key,
      variant,
      label,
      before: side('before'),
      after: side('value'),
    };
  });
}

/** Once a job has ended, the cells that it wrote are staged no more. The others stay, with the reason. */
export function editsAfterJob(rows: Iterable<StagedRow>, jobId: string, ended: JobRow[]): CellEdit[] {
  const outcomes = new Map(
    ended.map(({ task: { key, variant = {} }, outcome }) => [
      addressText({ collection: '', key: key ?? {}, variant }),
      outcome,
    ]),
  );
  return editsIn(rows)
    .filter(({ cell }) => cell.jobId === jobId)
    .map((edit) => {
      const { before, value } = edit.cell;
      const { status, message, after } = outcomes.get(addressText({ ...edit.address, collection: '' })) ?? {};
      const wasIgnored = status === 'differing' && hasSameMeaning(before, own(after, edit.field), undefined);
      const isWritten =
        status === 'done' || status === 'unchanged' || (status === 'differing' && !wasIgnored);
      return {
        ...edit,
        cell: isWritten ? undefined : { before, value, failure: message ?? 'It was not sent.' },
      };
    });
}
