import { failureOf, wholeMessageOf } from '@/lib/values/failure';
import type { Connector } from '../connection/Connector';
import { sendPlan } from '../connection/sendPlan';
import { JobLedger } from './JobLedger';
import type { ProgressSetting } from './JobProgress';
import { JobProgress } from './JobProgress';
import { type Job, type JobOperation, type JobRow, sizeOf, type Task } from './job';
import { runOperations } from './runOperations';
import { runTasks } from './runTasks';
import type { TaskRunner } from './TaskRunner';

/** How long a job that has been told to stop still waits for the answers to its writes. */
const GRACE_MS = 60_000;

/** What a job works on: records, or an operation that someone wrote. */
export type JobSubject = Pick<TaskRunner, 'model' | 'collection' | 'variant'> | { operation: JobOperation };

export interface JobRun extends ProgressSetting, Pick<TaskRunner, 'mayResend'> {
  subject: JobSubject;
  connector: Connector;
  /** By their place, the tasks to run instead of their stored copies. */
  wholeTasks: Map<number, Task> | undefined;
  signal: AbortSignal;
}

/** Runs a job until it ends or is stopped. Gives the failure that made it stop by itself, if one did. */
export async function runJob(run: JobRun): Promise<Job['failure']> {
  const { job, wholeTasks } = run;
  const ledger = new JobLedger(run.store, job.id);
  const progress = new JobProgress(run, ledger);

  async function* unsent(size: number): AsyncGenerator<JobRow[]> {
    for await (const rows of ledger.rows(size)) {
      for (const row of rows) progress.noteKey(row);
      const open = rows.filter(({ outcome }) => !outcome);
      yield open.map(({ index, task }) => ({ index, task: wholeTasks?.get(index) ?? task }));
    }
  }

  try {
    await send(run, progress, unsent(sizeOf(job.tally)));
    return undefined;
  } catch (error) {
    const failure = failureOf(error);
    return { kind: failure.kind, message: wholeMessageOf(failure), mend: failure.mend };
  } finally {
    progress.end();
  }
}

function send(run: JobRun, progress: JobProgress, rows: AsyncIterable<JobRow[]>): Promise<void> {
  const { store, connector, subject, mayResend, job, signal, onProgress } = run;
  const abandoned = new AbortController();
  signal.addEventListener('abort', () => {
    AbortSignal.timeout(GRACE_MS).addEventListener('abort', () => abandoned.abort());
  });

  function onWait(until: number): void {
    job.waitsUntil = until;
    onProgress();
  }

  const common = { signal, onWait, store: progress.store };
  if ('operation' in subject)
    return runOperations(
      { ...common, ...subject, connector, consent: job, abandoned: abandoned.signal },
      rows,
    );
  const runner: TaskRunner = {
    ...common,
    ...subject,
    mayResend,
    learn: (collectionId, lesson) => store.learn(collectionId, lesson),
    execute: connector.executeAt(job.endpoint, signal),
    readBack: connector.executeAt(job.endpoint, abandoned.signal),
    send: (plan, onSending) =>
      sendPlan(connector, plan, { consent: job, onSending, signal: abandoned.signal }),
    keyMadeBy: (index) => progress.keys.get(index),
  };
  return runTasks(runner, rows, job.tally.pending);
}
