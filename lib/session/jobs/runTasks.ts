import { ReadFailure } from '@/lib/operations/execute';
import type { Row } from '@/lib/operations/rows';
import { RateLimitBackoff } from '@/lib/transport/RateLimitBackoff';
import { isAbort } from '@/lib/values/failure';
import { watchedValues } from '../writes/review';
import { EraseGuard } from './EraseGuard';
import { inParallel, REQUESTS_AT_ONCE } from './inParallel';
import type { Task } from './job';
import { prepareTask } from './prepareTask';
import { sendTask } from './sendTask';
import type { TaskRunner } from './TaskRunner';

/**
 * Runs the tasks that have no outcome yet. A record's own trouble fails its task; trouble that the next would
 * meet too, such as a lost connection or a server that erases values, is thrown.
 */
export async function runTasks(
  runner: TaskRunner,
  tasks: Task[],
  isSettled: (index: number) => boolean,
): Promise<void> {
  const backoff = new RateLimitBackoff(runner.signal, runner.onWait);
  const run: Run = { runner, guard: new EraseGuard(), existing: new Map() };
  const open = [...tasks.entries()].filter(([index]) => !isSettled(index));
  const attempt = ([index, task]: [number, Task]): Promise<void> =>
    backoff.run(() => runTask(run, index, task));
  try {
    let next = 0;
    for (; next < open.length && !run.guard.hasWritten; next++) await attempt(open[next] as [number, Task]);
    await inParallel(open.slice(next), attempt, mustGoInTurn(runner, tasks) ? 1 : REQUESTS_AT_ONCE);
  } catch (error) {
    if (!isAbort(error)) throw error;
  }
}

interface Run {
  runner: TaskRunner;
  guard: EraseGuard;
  existing: Map<string, Row>;
}

/**
 * Rows of a self-referencing collection go one at a time: a child needs its parent. So do new rows with equal
 * values, which would be taken for each other's twins.
 */
function mustGoInTurn({ collection: { id, fields }, mayResend }: TaskRunner, tasks: Task[]): boolean {
  const created = tasks.filter(({ kind }) => kind === 'create').map(({ after }) => JSON.stringify(after));
  const hasEquals = mayResend && new Set(created).size < created.length;
  return hasEquals || fields.some(({ type }) => type.kind === 'relation' && type.collection === id);
}

async function runTask({ runner, guard, existing }: Run, index: number, task: Task): Promise<void> {
  const prepared = await prepareTask(runner, task, {
    existing,
    accepts: () => task.isPutBack === true,
  }).catch((error: unknown) => {
    if (!(error instanceof ReadFailure)) throw error;
    return { ok: false, reason: 'unread', message: `It could not be read first: ${error.message}` } as const;
  });
  if (!prepared.ok) {
    const status = prepared.reason === 'unchanged' ? 'unchanged' : 'failed';
    return runner.store(index, { key: task.key, before: {}, after: {}, status, message: prepared.message });
  }

  const { plan, before } = prepared;
  const exposed = before && plan.kind === 'update' ? watchedValues(runner.model, plan, before) : {};
  await guard.send(task.number, exposed, async () => {
    const review = await sendTask(runner, index, task, prepared);
    if (review?.lesson) await runner.learn(review.lesson);
    return review;
  });
}
