import type { Job, UndoState } from '@/lib/session/jobs/job';
import { describeTally, isUndoable, undoStateOf } from '@/lib/session/jobs/job';
import type { Change } from '@/lib/session/journal/change';
import { reviewOfChange } from '@/lib/session/journal/change';
import type { Session } from '@/lib/session/Session';
import { isAsMeant } from '@/lib/session/writes/review';
import { humanise } from '@/lib/values/humanise';
import type { JsonObject } from '@/lib/values/json';
import { only } from '@/lib/values/json';
import { describeKey } from '@/lib/values/reference';

/** A single write or a job, as a host's history lists it. */
export type JournalItem = {
  id: string;
  at: number;
  title: string;
  /** How it ended, in words. */
  outcome: string;
  undone: UndoState | undefined;
  /** It takes back, or mends, another entry. */
  isUndo: boolean;
  /** It has written something, or may have. */
  hasWritten: boolean;
} & ({ change: Change; job?: undefined } | { job: Job; change?: undefined });

/** Newest first. */
export async function historyOf({ journal, jobs: manager }: Session): Promise<JournalItem[]> {
  const [changes, jobs] = await Promise.all([journal.list(), manager.list()]);
  const entries = [
    ...changes.map((change) => entryOfChange(change, changes)),
    ...jobs.map((job) => entryOfJob(job, jobs)),
  ];
  return entries.sort((a, b) => (a.id < b.id ? 1 : -1));
}

/** How far the changes that were made to take one back have come. */
export function undoStateBy(undos: Change[]): UndoState | undefined {
  if (undos.length === 0) return undefined;
  return undos.some((undo) => !undo.unrestored?.length && isAsMeant(reviewOfChange(undo)))
    ? 'wholly'
    : 'partly';
}

/** An entry as a program reads it. */
export function plainEntry({ id, at, title, outcome, undone, change, job }: JournalItem): JsonObject {
  const about = {
    id,
    at: new Date(at).toISOString(),
    title,
    outcome,
    undone: undone ? (undone === 'wholly' ? 'wholly' : 'partly') : null,
    undoes: (change ?? job).undoes ?? null,
  };
  if (job)
    return { ...about, kind: job.kind, collection: job.collectionId, state: job.state, rows: job.tally };
  const { kind, resourceId, key, variant = {}, before, after, message = null } = change;
  const replaced =
    before && (kind === 'delete' ? before : only(before, (name) => Object.hasOwn(after, name)));
  const collection = kind === 'operation' || kind === 'action' ? null : resourceId;
  return { ...about, kind, collection, key, variant, before: replaced, after, message };
}

function entryOfChange(change: Change, all: Change[]): JournalItem {
  const { id, at, kind, resourceId, key, label, outcome, undoes, mends } = change;
  const verb = kind === 'operation' || kind === 'action' ? 'Run' : undoes ? 'Undo in' : humanise(kind);
  const isDiffering = outcome === 'done' && !isAsMeant(reviewOfChange(change));
  return {
    id,
    at,
    change,
    title: [verb, resourceId, key && describeKey({ key, label }), label && `“${label}”`]
      .filter(Boolean)
      .join(' '),
    outcome: isDiffering ? 'done, with differences' : outcome === 'unknown' ? 'outcome unknown' : outcome,
    undone: undoStateBy(all.filter((other) => other.undoes === id && other.outcome === 'done')),
    isUndo: Boolean(undoes ?? mends),
    hasWritten: outcome !== 'failed',
  };
}

function entryOfJob(job: Job, all: Job[]): JournalItem {
  const { id, at, title, state, tally, kind } = job;
  return {
    id,
    at,
    job,
    title,
    outcome: `${state}: ${describeTally(tally)}`,
    undone: undoStateOf(job, all),
    isUndo: kind === 'undo',
    hasWritten: isUndoable(job) || tally.deleted > 0,
  };
}
