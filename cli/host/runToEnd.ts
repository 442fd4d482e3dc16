import { jobRows } from '@/lib/features/transfer/bulk/jobReport';
import type { OpenJob } from '@/lib/session/jobs/JobManager';
import type { Job } from '@/lib/session/jobs/job';
import { describeTally, sizeOf, wordsFor } from '@/lib/session/jobs/job';
import { counted } from '@/lib/values/counted';
import { Failed } from '@/lib/values/failure';
import { CommandFailure, EXIT } from '../terminal/failure';
import { inert } from '../terminal/inert';
import { clearProgress, showProgress } from '../terminal/showProgress';
import type { OpenHost } from './openHost';

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/**
 * Runs a stored job, and says how it went however it ends. A signal lets the writes that are on their way finish,
 * and a second one does not.
 */
export async function runToEnd({ session }: OpenHost, jobId: string): Promise<OpenJob> {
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
  const ended = await session.jobs.open(jobId);
  report(ended);
  return ended;
}

/** Throws unless every row went through as meant. `refused` rows never became part of the job. */
export function requireSuccess({ failure, tally }: Job, refused = 0): void {
  // A job that stops itself has failed rows, which is no fault of usage.
  if (failure?.kind === 'refused') throw new CommandFailure(inert(failure.message), EXIT.graphqlErrors);
  if (failure) throw new Failed(failure);
  const faulty = refused + tally.failed + tally.differing + tally.unknown + tally.pending;
  const fault = tally.differing > 0 ? 'did not go through as meant' : 'did not go through';
  if (faulty > 0) throw new CommandFailure(`${counted(faulty, 'row')} ${fault}.`, EXIT.graphqlErrors);
}

function report({ job, tasks, outcomes }: OpenJob): void {
  for (const status of ['failed', 'differing', 'unknown'] as const) {
    for (const { task, outcome } of jobRows(tasks, outcomes, [status])) {
      const message = outcome?.message ?? 'Its command ended before the answer came.';
      console.error(inert(`row ${task.number}: ${wordsFor(status)}: ${message}`));
    }
  }
  console.log(`${job.tally.pending > 0 ? 'Stopped' : 'Done'}: ${describeTally(job.tally)}.`);
  if (job.hasSideEffects)
    console.error(
      `To put back what the server also changed: graphdeck undo ${job.endpoint} ${job.id} --put-back`,
    );
  if (job.tally.pending > 0) console.error(`To send the rest: graphdeck resume ${job.endpoint} ${job.id}`);
}
