import { Failed, failureOf, messageOf, wholeMessageOf } from '@/lib/values/failure';
import type { Connector } from '../connection/Connector';
import { sendPlan } from '../connection/sendPlan';
import { scrubbed } from '../journal/scrub';
import type { Store } from '../store/Store';
import { JobLedger } from './JobLedger';
import { type Job, statusOf, type Task, type TaskOutcome, tallyOf } from './job';
import { runTasks } from './runTasks';
import type { TaskSecrets } from './storableTask';
import type { TaskRunner } from './TaskRunner';

/** How long a job that has been told to stop still waits for the answers to its writes. */
const GRACE_MS = 60_000;

export interface JobRun extends Pick<TaskRunner, 'model' | 'collection' | 'variant' | 'mayResend'> {
  store: Store;
  connector: Connector;
  secrets: TaskSecrets;
  /** Its tally is kept up to date. */
  job: Job;
  tasks: Task[];
  outcomes: Map<number, TaskOutcome>;
  signal: AbortSignal;
  onProgress(): void;
}

/** Runs a job until it ends or is stopped. Gives the failure that made it stop by itself, if one did. */
export async function runJob(run: JobRun): Promise<Job['failure']> {
  const { job, tasks, outcomes } = run;
  job.tally = tallyOf(tasks, outcomes);
  try {
    await runTasks(runnerFor(run), tasks, (index) => outcomes.has(index));
    return undefined;
  } catch (error) {
    const failure = failureOf(error);
    return { kind: failure.kind, message: wholeMessageOf(failure), mend: failure.mend };
  } finally {
    job.tally = tallyOf(tasks, outcomes);
  }
}

function runnerFor(run: JobRun): TaskRunner {
  const { store, connector, model, collection, variant, mayResend, secrets } = run;
  const { job, tasks, outcomes, signal, onProgress } = run;
  const ledger = new JobLedger(store, job.id);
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
    learn: (lesson) => store.learn(collection.id, lesson),
    execute: connector.executeAt(job.endpoint, signal),
    readBack: connector.executeAt(job.endpoint, abandoned.signal),
    send: (plan, onSending) =>
      sendPlan(connector, plan, { consent: job, onSending, signal: abandoned.signal }),

    async store(index, outcome) {
      const kept = outcome && scrubbed(outcome, secrets.fields, secrets.credentials);
      await ledger.store(index, kept).catch((error: unknown) => {
        throw new Failed({
          kind: 'storage error',
          message: `The job’s progress could not be stored. ${messageOf(error)}`,
        });
      });
      if (kept?.unasked) job.hasSideEffects = true;
      if (kept) outcomes.set(index, kept);
      else outcomes.delete(index);

      // A write that is on its way still counts as not sent, until it has an end to show.
      const task = tasks[index];
      if (!task || !kept || (kept.status === 'unknown' && !kept.message)) return;
      job.tally.pending--;
      job.tally[statusOf(task, kept)]++;
      onProgress();
    },

    onWait(until) {
      job.waitsUntil = until;
      onProgress();
    },
  };
}
