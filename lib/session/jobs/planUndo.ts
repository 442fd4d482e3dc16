import { findCollection } from '@/lib/model/lookup';
import type { Model } from '@/lib/model/types';
import { collectionAt } from '@/lib/operations/address';
import type { Row } from '@/lib/operations/rows';
import { counted } from '@/lib/values/counted';
import { Failed } from '@/lib/values/failure';
import { isEmpty, only } from '@/lib/values/json';
import { lostKeyFields } from '../journal/scrub';
import type { Job, JobBrief, JobRow, Task, TaskOutcome } from './job';
import { canResume } from './job';

export interface UndoPlan {
  /** The job that is undone. */
  job: Job;
  brief: JobBrief;
  tasks: Task[];
}

interface Written {
  task: Task;
  outcome: TaskOutcome;
}

/**
 * Plans to restore what a job updated and to delete what it created, or only to put back what it also changed. Rows
 * of unknown outcome are among them: each is read first like any other, and undone if it has the job's values.
 */
export function planUndo(job: Job, rows: JobRow[], model: Model, onlyAlsoChanged: boolean): UndoPlan {
  const { collectionId, otherCollections, listArguments } = job;
  const written = rows.flatMap(({ task, outcome }): Written[] =>
    outcome && ['done', 'differing', 'unknown'].includes(outcome.status) ? [{ task, outcome }] : [],
  );
  const canDelete = ({ task }: Written): boolean =>
    !onlyAlsoChanged && findCollection(model, task.collectionId ?? collectionId)?.delete !== undefined;
  const restores = written.flatMap((row) => restoreTask(row, onlyAlsoChanged) ?? []);
  // A later row may refer to an earlier one.
  const deletes = written
    .filter(canDelete)
    .flatMap((row) => deleteTask(row) ?? [])
    .reverse();
  const count = restores.length + deletes.length;
  if (count === 0)
    throw new Failed({ kind: 'refused', message: 'This job wrote nothing that can be undone.' });

  const { name } = collectionAt(model, { collection: collectionId });
  const place = otherCollections?.length ? `${name} and related records` : name;
  const purpose = onlyAlsoChanged
    ? {
        title: `Put back what was also changed in ${counted(count, 'record')} of ${place}`,
        mends: { jobId: job.id, differing: job.tally.differing },
      }
    : {
        title: `Undo ${counted(count, deletes.length > 0 ? 'write' : 'update')} in ${place}`,
        undoes: job.id,
        leaves: written.length - count,
      };
  return {
    job,
    brief: { kind: 'undo', collectionId, otherCollections, listArguments, isJson: true, ...purpose },
    tasks: [...restores, ...deletes],
  };
}

function restoreTask({ task, outcome }: Written, onlyAlsoChanged: boolean): Task | undefined {
  const { number, kind, collectionId, variant, label } = task;
  const key = task.key ?? outcome.key;
  const { withheld = [], unasked = [] } = outcome;
  // Of an outcome that was set aside, only the task itself is left to go by.
  const { before, after } = Object.keys(outcome.after).length > 0 ? outcome : task;
  const names = Object.keys(after).filter((name) => !onlyAlsoChanged || unasked.includes(name));
  if (kind !== 'update' || names.length === 0) return undefined;

  const lost = names.filter((name) => withheld.includes(name) || !Object.hasOwn(before, name));
  const kept = (values: Row): Row => only(values, (name) => names.includes(name) && !lost.includes(name));
  const values = { before: kept(after), after: kept(before), withheld: [...lostKeyFields(task), ...lost] };
  return {
    number,
    kind,
    collectionId,
    key,
    variant,
    label,
    isUndo: true,
    isPutBack: onlyAlsoChanged,
    ...values,
  };
}

/** A variant that was added to a record stays, as a server's delete may take the others with it. */
function deleteTask({ task, outcome }: Written): Task | undefined {
  const { number, kind, collectionId, variant, label, addsVariant } = task;
  const { key, withheld = [] } = outcome;
  const after = isEmpty(outcome.after)
    ? only(task.after, (name) => !task.awaits?.some(({ field }) => field === name))
    : outcome.after;
  if (kind !== 'create' || addsVariant || !key || lostKeyFields(outcome).length > 0) return undefined;
  const before = only(after, (name) => !withheld.includes(name));
  return { number, kind: 'delete', collectionId, key, variant, label, isUndo: true, before, after: {} };
}

/** What an undo will do, in sentences. */
export function describeUndo({ job, brief, tasks }: UndoPlan): string[] {
  const deletes = tasks.filter(({ kind }) => kind === 'delete').length;
  const restores = tasks.length - deletes;
  return [
    restores > 0 &&
      `It restores ${counted(restores, 'record')}, except in fields that have changed again since.`,
    deletes > 0 && `It deletes the ${counted(deletes, 'record')} that the job created, unless changed since.`,
    job.tally.unknown > 0 && 'Rows of unknown outcome are read, and undone if they have the job’s values.',
    brief.leaves && `It cannot undo ${counted(brief.leaves, 'other row')} that the job wrote, or may have.`,
    brief.undoes && job.tally.pending > 0 && canResume(job) && 'The rows that were not sent are cancelled.',
  ].filter((sentence) => typeof sentence === 'string');
}
