import { undoTasks } from '@/lib/features/transfer/bulk/bulkTasks';
import { jobRows, rowToMend } from '@/lib/features/transfer/bulk/jobReport';
import { describeTally, type Task, type TaskOutcome, tallyOf, wordsFor } from '@/lib/session/jobs/job';
import type { Runner } from '@/lib/session/jobs/runner';
import { runTasks } from '@/lib/session/jobs/runTasks';
import { withRefusalMasked } from '@/lib/session/writes/maskRefusal';
import { stringifyExact } from '@/lib/values/exactJson';
import { failureOf } from '@/lib/values/failure';
import { saveForHost, storeLesson } from '../store/lessons';
import { CommandFailure, EXIT } from '../terminal/failure';
import { inert } from '../terminal/inert';
import { clearProgress, showProgress } from '../terminal/showProgress';
import type { OpenCollection } from './openCollection';

export type Outcomes = Map<number, TaskOutcome>;

/**
 * Runs a job, filling `outcomes`, and says how it went however it ends. Ctrl+C lets the writes that are on
 * their way finish, and a second one does not.
 */
export async function writeTasks(site: OpenCollection, tasks: Task[], outcomes: Outcomes): Promise<void> {
  const stop = new AbortController();
  const interrupt = (): void => stop.abort();
  const runner: Runner = {
    ...site,
    signal: stop.signal,
    readBack: site.execute,
    // Node never sends a request again by itself.
    mayResend: false,
    learn: (lesson) => storeLesson(site.endpoint, site.collection.id, lesson),
    async send(plan, onSending) {
      await onSending();
      return withRefusalMasked(plan, await site.send(plan.operation), site.credentials);
    },
    async store(index, outcome) {
      if (outcome) outcomes.set(index, outcome);
      else outcomes.delete(index);
      showProgress('Writing', { done: outcomes.size, total: tasks.length });
    },
  };

  process.once('SIGINT', interrupt);
  try {
    await runTasks(runner, tasks, () => false);
  } catch (error) {
    // A job that stops itself has failed rows, which is no fault of usage.
    const { kind, message } = failureOf(error);
    throw kind === 'refused' ? new CommandFailure(inert(message), EXIT.graphqlErrors) : error;
  } finally {
    process.off('SIGINT', interrupt);
    clearProgress();
    report(tasks, outcomes);
    await offerToPutBack(site, tasks, outcomes);
  }
}

function report(tasks: Task[], outcomes: Outcomes): void {
  for (const standing of ['failed', 'differing', 'unknown'] as const) {
    for (const { task, outcome } of jobRows(tasks, outcomes, [standing])) {
      console.error(inert(`row ${task.number}: ${wordsFor(standing)}: ${outcome?.message}`));
    }
  }
  const tally = tallyOf(tasks, outcomes);
  console.log(`${tally.pending > 0 ? 'Stopped' : 'Done'}: ${describeTally(tally)}.`);
}

/** Saves the values that the server changed unasked, as a file that an import puts back. */
async function offerToPutBack(
  { endpoint, collection }: OpenCollection,
  tasks: Task[],
  outcomes: Outcomes,
): Promise<void> {
  const rows = undoTasks(tasks, outcomes, true).map(
    (task) => rowToMend(collection, { task, outcome: undefined }).cells,
  );
  if (rows.length === 0) return;
  const path = await saveForHost(endpoint, `put-back-${Date.now()}.json`, stringifyExact(rows, 2));
  console.error(`To put back what the server also changed, import ${path}`);
}
