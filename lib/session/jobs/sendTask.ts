import { currentValues } from '@/lib/operations/inputValues';
import type { Row } from '@/lib/operations/rows';
import { isRateLimited, withBackoff } from '@/lib/transport/RateLimitBackoff';
import type { Failure } from '@/lib/values/failure';
import { failureOf, wholeMessageOf } from '@/lib/values/failure';
import { isEmpty, only } from '@/lib/values/json';
import { isOutcomeUnknown } from '../writes/isOutcomeUnknown';
import type { Review } from '../writes/review';
import { blankReview, describeReview } from '../writes/review';
import type { CheckedOutcome } from '../writes/sendChecked';
import { sendChecked } from '../writes/sendChecked';
import type { WriteChannel } from '../writes/WriteChannel';
import type { Task, TaskOutcome } from './job';
import type { PreparedTask } from './prepareTask';
import type { TaskRunner } from './TaskRunner';
/** Sends a task's write and stores how it ended. Gives its review, if it was written. */
export async function sendTask(
  runner: TaskRunner,
  index: number,
  task: Task,
  write: PreparedTask & { ok: true },
): Promise<Review | undefined> {
  const { model, mayResend } = runner;
  const { plan, before, skipped } = write;
  const sending: TaskOutcome = {
    ...storedValues(runner, task, blankReview(plan, before)),
    status: 'unknown',
  };
  let isSent = false;
  async function onSending(): Promise<void> {
    if (!isSent) await runner.store(index, sending);
    isSent = true;
  }
  const channel: WriteChannel = {
    model,
    mayResend,
    execute: withBackoff(runner.readBack),
    send: (planned) => runner.send(planned, onSending),
  };

  let outcome: CheckedOutcome;
  try {
    runner.signal.throwIfAborted();
    outcome = await sendChecked(channel, write);
  } catch (error) {
    const failure = failureOf(error);
    if (isSent) await runner.store(index, outcomeOfFailure(sending, error));
    // A refusal that the record belies is this row's own trouble too.
    if (isSent && (isAboutRecord(failure) || failure.outcome === 'unknown')) return undefined;
    throw error;
  }

  if (!outcome.ok) {
    const messages = outcome.failures.map(({ field, message }) =>
      field && !message.startsWith(field) ? `${field}: ${message}` : message,
    );
    await runner.store(index, { ...sending, status: 'failed', message: messages.join(' ') });
    return undefined;
  }
  const { review } = outcome;
  const differences = [...describeReview(review), ...(skipped ? [skipped] : [])];
  const message =
    differences.join(' ') || (review.unchecked && `It could not be read back: ${review.unchecked}`);
  await runner.store(index, {
    ...storedValues(runner, task, review),
    status: differences.length > 0 ? 'differing' : 'done',
    ...(message && { message }),
  });
  return review;
}

/** What it takes to undo a write: the written fields of an update, and the whole record of a delete. */
function storedValues(
  { model, collection }: TaskRunner,
  task: Task,
  review: Review,
): Omit<TaskOutcome, 'status'> {
  const { address, alsoChanged } = review;
  // A task holds no files.
  const after = { ...alsoChanged, ...(review.after as Row) };
  const row = review.before ?? {};
  const replaced = only(currentValues(model, collection.update ?? { fields: [] }, row), (name) =>
    Object.hasOwn(after, name),
  );
  return {
    key: address && !isEmpty(address.key) ? address.key : null,
    before: task.kind === 'delete' ? row : replaced,
    after,
    ...(Object.keys(alsoChanged).length > 0 && { unasked: Object.keys(alsoChanged) }),
  };
}

/** Nothing, where the server turned the request away whatever was in it: then the task is still to do. */
function outcomeOfFailure(sending: TaskOutcome, error: unknown): TaskOutcome | undefined {
  const failure = failureOf(error);
  const message = wholeMessageOf(failure);
  if (isOutcomeUnknown(failure)) return { ...sending, message };
  return isAboutRecord(failure) && !isRateLimited(error)
    ? { ...sending, status: 'failed', message }
    : undefined;
}

function isAboutRecord({ status = 0, errors }: Failure): boolean {
  return [400, 409, 413, 422].includes(status) || (errors !== undefined && [403, 404, 500].includes(status));
}
