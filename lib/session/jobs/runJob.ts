import type { JobSite } from '@/lib/extension/worker/jobSite';
import { sendPlan } from '@/lib/extension/worker/sendPlan';
import { storeLesson } from '@/lib/extension/worker/storeLesson';
import { resultsOf } from '@/lib/transport/resultsOf';
import { Failed, failureOf, messageOf } from '@/lib/values/failure';
import type { Connections } from '../connection/HostConnection';
import { scrubbed } from '../journal/scrub';
import type { JobLedger } from './JobLedger';
import { type Job, standingOf, type Task, type TaskOutcome, tallyOf } from './job';
import type { Runner } from './runner';
import { runTasks } from './runTasks';

/** How long a job that has been told to stop still waits for the answers to its writes. */
const GRACE_MS = 60_000;

export interface Run {
  connections: Connections;
  site: JobSite;
  /** Its tally is kept up to date. */
  job: Job;
  ledger: JobLedger;
  tasks: Task[];
  listArguments: Job['listArguments'];
  outcomes: Map<number, TaskOutcome>;
  signal: AbortSignal;
  onProgress(): void;
}

/** Runs a job until it ends or is stopped. Gives the failure that made it stop by itself, if one did. */
export async function runJob(run: Run): Promise<Job['failure']> {
  const { job, tasks, outcomes } = run;
  job.tally = tallyOf(tasks, outcomes);
  try {
    await runTasks(runnerFor(run), tasks, (index) => outcomes.has(index));
    return undefined;
  } catch (error) {
    const { kind, message, mend } = failureOf(error);
    return { kind, message, mend };
  } finally {
    job.tally = tallyOf(tasks, outcomes);
  }
}

function runnerFor(run: Run): Runner {
  const { connections, site, job, ledger, tasks, listArguments, outcomes, signal, onProgress } = run;
  const { hostId, model, collection, secrets } = site;
  const abandoned = new AbortController();
  signal.addEventListener('abort', () => setTimeout(() => abandoned.abort(), GRACE_MS));

  return {
    model,
    collection,
    signal,
    variant: listArguments ?? {},
    mayResend: true,
    learn: (lesson) => storeLesson(hostId, collection.id, lesson),
    readBack: resultsOf((operation) =>
      connections.queryAt(hostId, job.endpoint, operation, abandoned.signal),
    ),
    execute: resultsOf((operation) => connections.queryAt(hostId, job.endpoint, operation, signal)),

    send: (plan, onSending) =>
      sendPlan(connections, plan, { hostId, consent: job, onSending, signal: abandoned.signal }),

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
      job.tally[standingOf(task, kept)]++;
      onProgress();
    },

    onWait(until) {
      job.waitsUntil = until;
      onProgress();
    },
  };
}
