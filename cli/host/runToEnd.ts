import type { Job, JobRow } from '@/lib/session/jobs/job';
import { describeTally, sizeOf, statusOf, wordsFor } from '@/lib/session/jobs/job';
import { counted } from '@/lib/values/counted';
import { Failed } from '@/lib/values/failure';
import { CommandFailure, EXIT } from '../terminal/failure';
import { inert } from '../terminal/inert';
import { clearProgress, showProgress } from '../terminal/showProgress';
import type { OpenHost } from './openHost';

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;
const FAULTS = ['failed', 'differing', 'unknown'] as const;

/**
 * Runs a stored job, and says how it went however it ends. A signal lets the writes that are on their way finish,
 * and a second one does not.
 */
export async function runToEnd({ session }: OpenHost, jobId: string): Promise<Job> {
  const stop = new AbortController();
  const pause = (): void => stop.abort();
  const onProgress = ({ tally }: Job): void =>
    showProgress('Writing', { done: sizeOf(tally) - tally.pending, total: sizeOf(tally) });

  for (const signal of SIGNALS) process.once(signal, pause);
  try {
    if (!(await session.jobs.run(jobId, { confirmed: true, signal: stop.signal, onProgress })))
      throw new CommandFailure('Another command is running this job.');
  } finally {
    for (const signal of SIGNALS) process.off(signal, pause);
    clearProgress();
  }
  const job = await session.jobs.get(jobId);
  const faults = FAULTS.filter((category) => job.tally[category] > 0);
  report(job, faults.length > 0 ? await session.jobs.rows(job, faults) : []);
  return job;
}

/** Throws unless every row went through as meant. `refused` rows never became part of the job. */
export function requireSuccess({ failure, tally }: Job, refused = 0): void {
  // A job that stops itself has failed rows, which is no fault of usage.
  if (failure?.kind === 'refused') throw new CommandFailure(inert(failure.message), EXIT.graphqlErrors);
  if (failure) throw new Failed(failure);
  const unwritten = refused + tally.failed + tally.pending;
  const faults = [
    unwritten > 0 && `${counted(unwritten, 'row')} did not go through.`,
    tally.differing > 0 && `${counted(tally.differing, 'row')} did not go through as meant.`,
    tally.unknown > 0 &&
      `The outcome of ${counted(tally.unknown, 'row')} is unknown. Look at the data to see.`,
  ].filter(Boolean);
  if (faults.length > 0) throw new CommandFailure(faults.join(' '), EXIT.graphqlErrors);
}

function report(job: Job, faulty: JobRow[]): void {
  for (const { task, outcome } of faulty) {
    const message = outcome?.message ?? 'Its command ended before the answer came.';
    console.error(inert(`row ${task.number}: ${wordsFor(statusOf(task, outcome))}: ${message}`));
  }
  console.log(`${job.tally.pending > 0 ? 'Stopped' : 'Done'}: ${describeTally(job.tally)}.`);
  if (job.hasSideEffects)
    console.error(
      `To put back what the server also changed: graphdeck undo ${job.endpoint} ${job.id} --put-back`,
    );
  if (job.tally.pending > 0) console.error(`To send the rest: graphdeck resume ${job.endpoint} ${job.id}`);
}
