import { failureOf, wholeMessageOf } from '@/lib/values/failure';
import type { Connector } from '../connection/Connector';
import { sendPlan } from '../connection/sendPlan';
import { JobLedger } from './JobLedger';
import type { ProgressSetting } from './JobProgress';
import { JobProgress } from './JobProgress';
import { type Job, type JobRow, sizeOf, type Task } from './job';
import { runTasks } from './runTasks';
import type { TaskRunner } from './TaskRunner';

/** How long a job that has been told to stop still waits for the answers to its writes. */
const GRACE_MS = 60_000;

export interface JobRun
  extends ProgressSetting,
    Pick<TaskRunner, 'model' | 'collection' | 'variant' | 'mayResend'> {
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
    await runTasks(runnerFor(run, progress), unsent(sizeOf(job.tally)), job.tally.pending);
    return undefined;
  } catch (error) {
    const failure = failureOf(error);
    return { kind: failure.kind, message: wholeMessageOf(failure), mend: failure.mend };
  } finally {
    progress.end();
  }
}

function runnerFor(run: JobRun, progress: JobProgress): TaskRunner {
  const { store, connector, model, collection, variant, mayResend, job, signal, onProgress } = run;
  const abandoned = new AbortController();
  signal.addEventListener('abort', () => {
    AbortSignal.timeout(GRACE_MS).addEventListener('abort', () => abandoned.abort());
  });

  return {
    model,
    collection,
    variant,
    mayResend,
    signal,
    learn: (collectionId, lesson) => store.learn(collectionId, lesson),
    execute: connector.executeAt(job.endpoint, signal),
    readBack: connector.executeAt(job.endpoint, abandoned.signal),
    send: (plan, onSending) =>
      sendPlan(connector, plan, { consent: job, onSending, signal: abandoned.signal }),
    store: progress.store,
    keyMadeBy: (index) => progress.keys.get(index),
    onWait(until) {
      job.waitsUntil = until;
      onProgress();
    },
  };
}
