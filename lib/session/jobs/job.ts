import type { Variant } from '@/lib/operations/address';
import type { Key, Row } from '@/lib/operations/rows';
import { counted, grouped } from '@/lib/values/counted';
import type { Failure } from '@/lib/values/failure';
import type { JsonObject } from '@/lib/values/json';

/** Each host keeps this many jobs that have ended. */
export const MAX_JOBS = 50;

/** One record's part in a job. */
export interface Task {
  /** Its row in the file, or its place among the records. */
  number: number;
  /** A `run` sends its job's operation, with `after` as the variables. */
  kind: 'create' | 'update' | 'delete' | 'run';
  /** Where that is not the job's own. */
  collectionId?: string;
  /** Null for a record whose key is yet to be made. */
  key: Key | null;
  /** The variant that its row says it is, beside the job's own. */
  variant?: Variant;
  /** A create that adds this variant to a record that has others. */
  addsVariant?: boolean;
  /** An undo, which restores the fields that it can and names the rest. */
  isUndo?: boolean;
  /** It puts back what an earlier write erased. What cannot be read was at that write's mercy already. */
  isPutBack?: boolean;
  label: string | null;
  /** The values that the user's choice rested on. The write goes ahead only while they hold. */
  before: Row;
  /** The values to write. */
  after: Row;
  /** The file's cells by field, to give back if the write fails. */
  cells?: JsonObject;
  /** Values to write that were not stored, because they hold a secret or are too long. */
  withheld?: string[];
  /** The places that take the key of a record which an earlier task makes. */
  awaits?: AwaitedKey[];
  /** In a copy, the record that it comes from. */
  origin?: CopyOrigin;
}

export interface AwaitedKey {
  /** The earlier task's place in the job. */
  task: number;
  /** The relation among the values, and the place in it if that is a list. Without one, it is the task's own key. */
  field?: string;
  position?: number;
}

export interface CopyOrigin {
  /** Names the source's record, and the collection that it is copied to. */
  id: string;
  /** Fingerprints of the values in its copy that the task does not write. */
  marks: Record<string, string>;
}

/** A task with its place in its job, and its outcome if it has one. */
export interface JobRow {
  index: number;
  task: Task;
  outcome?: TaskOutcome;
}

/** How a task ended. One that has no outcome has not been sent. */
export interface TaskOutcome {
  /** `unknown` is stored before the request, and stays true if whoever sent it dies. `differing` is written, but not just as meant. */
  status: 'done' | 'differing' | 'unchanged' | 'failed' | 'unknown';
  message?: string;
  key: Key | null;
  /** What was replaced: the written fields of an update, and the whole record of a delete. */
  before: Row;
  /** The values written, as the server then held them where it shows them. Of a run, the answer's data. */
  after: Row;
  /** The fields among both that the server changed unasked. */
  unasked?: string[];
  /** Fields of `before` and `after` that were not stored as they were. */
  withheld?: string[];
}

export type JobOperation = {
  document: string;
  operationName: string | null;
  /** By lower-case name. */
  headers: Record<string, string>;
};

export interface JobBrief {
  kind: 'import' | 'copy' | 'update' | 'delete' | 'undo' | 'run';
  title: string;
  /** Empty for a run, which knows nothing of records. */
  collectionId: string;
  /** What a run sends. */
  operation?: JobOperation;
  /** Those of its variables that go to a secret argument, whatever they are called. */
  secretVariables?: string[];
  /** Those that some of its tasks write to instead. */
  otherCollections?: string[];
  /** The variant of all its records, as the arguments of their list give it. */
  listArguments?: JsonObject;
  /** Failed rows come back as JSON, and not as CSV. */
  isJson: boolean;
  /** The id of the job that this one takes back. */
  undoes?: string;
  /** How many of that job's writes this one cannot take back. */
  leaves?: number;
  /** The job whose side effects this one puts back, and how many rows with differences that one had by then. */
  mends?: { jobId: string; differing: number };
}

export type Tally = Record<(typeof TALLIED)[number], number>;
export const TALLIED = [
  'created',
  'updated',
  'deleted',
  'succeeded',
  'differing',
  'unchanged',
  'failed',
  'unknown',
  'pending',
] as const;

export interface Job extends JobBrief {
  /** Ids sort by time. */
  id: string;
  at: number;
  endpoint: string;
  /** What was not stored because it holds a secret: arguments of the list, or the operation. */
  withheld?: string[];
  /** The user confirmed it for a production host. */
  confirmed: boolean;
  /** `interrupted` is stored while it runs, and stays true if the worker is stopped. */
  state: 'running' | 'stopping' | 'interrupted' | 'paused' | 'cancelled' | 'finished';
  tally: Tally;
  /** The server changed values unasked in some of its rows. */
  hasSideEffects?: boolean;
  /** What made it pause by itself. */
  failure?: Pick<Failure, 'kind' | 'message' | 'mend'>;
  /** While it runs: the server has asked it to wait until then. */
  waitsUntil?: number;
}

/** The tally of these rows, added to an earlier one. */
export function tallyOf(rows: Omit<JobRow, 'index'>[], earlier: Partial<Tally> = {}): Tally {
  const tally = Object.fromEntries(TALLIED.map((category) => [category, earlier[category] ?? 0])) as Tally;
  for (const { task, outcome } of rows) tally[statusOf(task, outcome)]++;
  return tally;
}

export function statusOf({ kind }: Pick<Task, 'kind'>, outcome: TaskOutcome | undefined): keyof Tally {
  if (!outcome) return 'pending';
  if (outcome.status !== 'done') return outcome.status;
  return kind === 'run' ? 'succeeded' : `${kind}d`;
}

export function sizeOf(tally: Tally): number {
  return TALLIED.reduce((size, category) => size + tally[category], 0);
}

export function wordsFor(category: keyof Tally): string {
  if (category === 'pending') return 'not sent';
  if (category === 'differing') return 'written with differences';
  return category === 'unknown' ? 'outcome unknown' : category;
}

/** "8 updated, 1 failed, 3 not sent" */
export function describeTally(tally: Tally): string {
  const parts = TALLIED.filter((category) => tally[category] > 0);
  return (
    parts.map((category) => `${grouped(tally[category])} ${wordsFor(category)}`).join(', ') ||
    counted(0, 'row')
  );
}

export function isActive({ state }: Job): boolean {
  return state === 'running' || state === 'stopping';
}

export function canResume({ state }: Job): boolean {
  return state === 'paused' || state === 'interrupted';
}

/** Whether it has written, or may have, anything that an undo could take back. */
export function isUndoable({ kind, tally }: Job): boolean {
  return (
    kind !== 'delete' && kind !== 'run' && tally.created + tally.updated + tally.differing + tally.unknown > 0
  );
}

export type UndoState = 'wholly' | 'as far as can be' | 'partly';

/** How far the jobs that take it back have come. It is only undone wholly if nothing that it wrote remains. */
export function undoStateOf(job: Job, all: Job[]): UndoState | undefined {
  const undos = all.filter(({ undoes }) => undoes === job.id);
  const doneBy = ({ tally }: Job): number => tally.updated + tally.deleted;
  const complete = undos.find((undo) => doneBy(undo) + undo.tally.unchanged === sizeOf(undo.tally));
  if (complete) return (complete.leaves ?? job.tally.created) > 0 ? 'as far as can be' : 'wholly';
  return undos.some((undo) => doneBy(undo) + undo.tally.differing > 0) ? 'partly' : undefined;
}
