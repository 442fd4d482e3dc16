import type { Address } from '@/lib/operations/address';
import { prepareChild } from '@/lib/operations/children';
import { isLabelledReference } from '@/lib/operations/form';
import type { PreparedWrite } from '@/lib/operations/prepareLinks';
import { prepareLink } from '@/lib/operations/prepareLinks';
import { failureOf, isAbort, wholeMessageOf } from '@/lib/values/failure';
import { itemsOf } from '@/lib/values/formValues';
import { humanise } from '@/lib/values/humanise';
import { indexed } from '@/lib/values/indexed';
import type { Value, Variables } from '@/lib/values/json';
import { own } from '@/lib/values/json';
import { isOutcomeUnknown } from './isOutcomeUnknown';
import type { Review } from './review';
import { blankReview, describeReview } from './review';
import type { CheckedOutcome } from './sendChecked';
import { sendChecked } from './sendChecked';
import type { WriteChannel } from './WriteChannel';

/**
 * Sends a write, and after a create the links and rows that go with it, one at a time and each checked. It stops at
 * the first that fails. The review says what was made, so that all of it can be taken back.
 */
export async function sendWithChildren(
  channel: WriteChannel,
  write: Omit<PreparedWrite, 'ok'>,
): Promise<CheckedOutcome> {
  const { children = {} } = write.plan;
  const steps = Object.entries(children).flatMap(([relation, items]) =>
    items.map((item, index) => ({ relation, item, position: index + 1 })),
  );
  if (steps.length === 0) return sendChecked(channel, write);

  const outcome = await sendChecked(
    { ...channel, onAccepted: async (review) => channel.onAccepted?.(cutShort(review, steps, INTERRUPTED)) },
    write,
  );
  if (!outcome.ok) return outcome;
  let { review } = outcome;
  const { address } = review;
  if (!address)
    return { ...outcome, review: cutShort(review, steps, 'The server did not say which record it made.') };

  for (const [index, step] of steps.entries()) {
    const note = async (accepted: Review): Promise<void> => {
      review = withStep(review, step, accepted);
      await channel.onAccepted?.(cutShort(review, steps.slice(index + 1), INTERRUPTED));
    };
    const before = review;
    const sent = await sendStep({ ...channel, onAccepted: note }, address, step).catch(describeError);
    if (typeof sent === 'string') return { ...outcome, review: cutShort(review, steps.slice(index), sent) };
    review = withStep(before, step, sent);
  }
  return { ...outcome, review };
}

/** Stands in the journal while the steps are under way, and stays if the program dies. */
const INTERRUPTED = 'It has not been finished.';

interface Step {
  relation: string;
  item: Value;
  position: number;
}

/** Gives the step's review, or why it failed. */
async function sendStep(
  channel: WriteChannel,
  address: Address,
  { relation, item, position }: Step,
): Promise<Review | string> {
  const parent = { ...address, relation };
  const write = isLabelledReference(item)
    ? await prepareLink(channel, parent, { kind: 'link', reference: item })
    : await prepareChild(channel, parent, item as Variables, position);
  if (!write.ok)
    return write.reason === 'unchanged' ? blankReview({ address, values: {} }, {}) : write.message;
  const outcome = await sendChecked(channel, write);
  return outcome.ok ? outcome.review : outcome.failures.map(({ message }) => message).join(' ');
}

function withStep(review: Review, { relation, item, position }: Step, step: Review): Review {
  // Only a create has no earlier record.
  const made = step.before === null && step.address ? [step.address] : [];
  const shown = isLabelledReference(item) || !made[0] ? item : { key: made[0].key, label: null };
  const faults = describeReview(step).map((fault) => `${humanise(relation)} ${position}: ${fault}`);
  return {
    ...review,
    after: { ...review.after, [relation]: [...itemsOf(own(review.after, relation)), shown] },
    made: [...(review.made ?? []), ...made],
    faults: [...review.faults, ...faults],
  };
}

function cutShort(review: Review, rest: Step[], reason: string): Review {
  const [next] = rest;
  if (!next) return review;
  const unsent = indexed(rest, ({ relation }) => [relation]);
  const notSaved = Object.fromEntries(
    [...unsent].map(([relation, steps]) => [relation, steps.map(({ item }) => item)]),
  );
  const fault = `The record was made, but it stopped at ${humanise(next.relation).toLowerCase()} ${next.position}. ${reason}`;
  return {
    ...review,
    notSaved: { ...review.notSaved, ...notSaved },
    faults: [...review.faults, fault],
    isUnfinished: true,
  };
}

function describeError(error: unknown): string {
  const failure = failureOf(error);
  const message = isAbort(error) ? 'It was cancelled.' : wholeMessageOf(failure);
  return isAbort(error) || isOutcomeUnknown(failure)
    ? `${message} Whether that one was saved is not known.`
    : message;
}
