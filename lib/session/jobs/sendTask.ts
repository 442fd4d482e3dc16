import { findCollection } from '@/lib/model/lookup';
import type { Model } from '@/lib/model/types';
import { currentValues } from '@/lib/operations/inputValues';
import type { RecordReader } from '@/lib/operations/loadRecord';
import type { Plan } from '@/lib/operations/plan';
import type { Row } from '@/lib/operations/rows';
import { isRateLimited } from '@/lib/transport/rateLimit';
import type { Failure } from '@/lib/values/failure';
import { failureOf, wholeMessageOf } from '@/lib/values/failure';
import { isEmpty, only } from '@/lib/values/json';
import { isOutcomeUnknown } from '../writes/isOutcomeUnknown';
import type { Review } from '../writes/review';
import { blankReview, describeReview } from '../writes/review';
import type { CheckedOutcome } from '../writes/sendChecked';
import { sendChecked } from '../writes/sendChecked';
import { settleByReading } from '../writes/settleByReading';
import { BatchFailed } from './BatchSender';
import type { JobRow, TaskOutcome } from './job';
import type { PreparedTask } from './prepareTask';
import type { TaskRunner } from './TaskRunner';

/** How an attempt at a task has ended. */
export interface TaskEnd {
  /** It was written. */
  review?: Review;
  /** It is known not to be written, through no fault of its own, and is still to do. */
  isOpen?: boolean;
  /** The refusal for the rate that has kept it open. */
  throttle?: unknown;
}

export type TaskChannel = RecordReader & Pick<TaskRunner, 'send' | 'store' | 'signal' | 'mayResend'>;

/** Sends a task's write and stores how it ended. */
export async function sendTask(
  channel: TaskChannel,
  { index, task }: JobRow,
  write: PreparedTask & { ok: true },
): Promise<TaskEnd> {
  const { model, execute, lookUp, mayResend } = channel;
  const { plan, before, skipped } = write;
  const store = (outcome: TaskOutcome | undefined): Promise<void> => channel.store({ index, task, outcome });
  const sending: TaskOutcome = outcomeOf(model, plan, blankReview(plan, before), 'unknown');
  let isSent = false;
  async function onSending(): Promise<void> {
    // A create's values are in its task, and most such outcomes are replaced a moment later.
    if (!isSent) await store(plan.kind === 'create' ? { ...sending, after: {} } : sending);
    isSent = true;
  }

  async function endWritten(review: Review): Promise<TaskEnd> {
    const differences = [...describeReview(review), ...(skipped ? [skipped] : [])];
    const message =
      differences.join(' ') || (review.unchecked && `It could not be read back: ${review.unchecked}`);
    const status = differences.length > 0 ? 'differing' : 'done';
    await store(outcomeOf(model, plan, review, status, message || undefined));
    return { review };
  }

  async function endBatched(error: BatchFailed): Promise<TaskEnd> {
    const { state, failure } = error;
    const found = await settleByReading(channel, write, state !== 'not run');
    if (typeof found === 'object') return endWritten(found);
    const isOpen = found ? state !== 'lost' : state === 'not run';
    await store(
      isOpen
        ? undefined
        : { ...sending, message: `The request that carried it failed. ${wholeMessageOf(failure)}` },
    );
    if (state === 'lost') throw error;
    return { isOpen };
  }

  let outcome: CheckedOutcome;
  try {
    channel.signal.throwIfAborted();
    const send = (planned: Plan): ReturnType<TaskChannel['send']> => channel.send(planned, onSending);
    outcome = await sendChecked({ model, execute, lookUp, mayResend, send }, write);
  } catch (error) {
    if (!isSent) throw error;
    if (error instanceof BatchFailed) return endBatched(error);
    const failure = failureOf(error);
    await store(outcomeOfFailure(sending, error));
    if (isRateLimited(error)) return { isOpen: true, throttle: error };
    // A refusal that the record belies is this row's own trouble too.
    if (isAboutRecord(failure) || failure.outcome === 'unknown') return {};
    throw error;
  }
  if (outcome.ok) return endWritten(outcome.review);

  const messages = outcome.failures.map(({ field, message }) =>
    field && !message.startsWith(field) ? `${field}: ${message}` : message,
  );
  await store({ ...sending, status: 'failed', message: messages.join(' ') });
  return {};
}

/** What it takes to undo a write: the written fields of an update, and the whole record of a delete. */
function outcomeOf(
  model: Model,
  plan: Plan,
  review: Review,
  status: TaskOutcome['status'],
  message?: string,
): TaskOutcome {
  const { address, alsoChanged } = review;
  // A file is stored as its name.
  const unasked = Object.keys(alsoChanged);
  const after = (unasked.length > 0 ? { ...alsoChanged, ...review.after } : review.after) as Row;
  const row = review.before;
  const update = plan.address && findCollection(model, plan.address.collection)?.update;
  const replaced =
    row && update ? only(currentValues(model, update, row), (name) => Object.hasOwn(after, name)) : {};
  return {
    status,
    message,
    key: address && !isEmpty(address.key) ? address.key : null,
    before: plan.kind === 'delete' ? (row ?? {}) : replaced,
    after,
    unasked: unasked.length > 0 ? unasked : undefined,
  };
}

/** Nothing, where the server turned the request away whatever was in it: then the task is still to do. */
export function outcomeOfFailure(sending: TaskOutcome, error: unknown): TaskOutcome | undefined {
  const failure = failureOf(error);
  const message = wholeMessageOf(failure);
  if (isOutcomeUnknown(failure)) return { ...sending, message };
  return isAboutRecord(failure) && !isRateLimited(error)
    ? { ...sending, status: 'failed', message }
    : undefined;
}

export function isAboutRecord({ status = 0, errors }: Failure): boolean {
  return [400, 409, 413, 422].includes(status) || (errors !== undefined && [403, 404, 500].includes(status));
}
