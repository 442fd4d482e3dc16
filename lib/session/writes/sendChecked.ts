import { findResource } from '@/lib/model/lookup';
import type { Model } from '@/lib/model/types';
import type { Address } from '@/lib/operations/address';
import { addressOf } from '@/lib/operations/address';
import type { Plan } from '@/lib/operations/plan';
import type { PreparedWrite } from '@/lib/operations/prepareLinks';
import type { Outcome } from '@/lib/operations/readOutcome';
import { readOutcome } from '@/lib/operations/readOutcome';
import type { Row } from '@/lib/operations/rows';
import { isRateLimited } from '@/lib/transport/rateLimit';
import type { Failure, FailureKind } from '@/lib/values/failure';
import { Failed, failureOf, wholeMessageOf } from '@/lib/values/failure';
import { only } from '@/lib/values/json';
import { checkCreate, watchLookalikes } from './checkCreate';
import { checkDelete, readDefaultVariant } from './checkDelete';
import { checkPublication } from './checkPublication';
import { isOutcomeUnknown } from './isOutcomeUnknown';
import { readBack } from './readBack';
import type { Review } from './review';
import { blankReview } from './review';
import { verifyRefusedWrite } from './verifyRefusedWrite';
import type { WriteChannel } from './WriteChannel';

export type CheckedOutcome =
  | (Extract<Outcome, { ok: true }> & { review: Review /** Its entry in the journal. */; changeId?: string })
  | Extract<Outcome, { ok: false }>;

/**
 * Sends a write and then reads its record back, because only the server knows what a write does. Once the server
 * has accepted it nothing is thrown. A refusal that the record belies is thrown as a failure of unknown outcome.
 */
export async function sendChecked(
  channel: WriteChannel,
  write: Omit<PreparedWrite, 'ok'>,
): Promise<CheckedOutcome> {
  const { plan, before } = write;
  const lookalikes = await watchLookalikes(channel, plan);
  const sibling = await readDefaultVariant(channel, plan);

  async function doubt(kind: FailureKind, message: string): Promise<void> {
    const reason = await verifyRefusedWrite(channel, write, message, lookalikes.findNew);
    if (reason) throw new Failed({ kind, message: reason, outcome: 'unknown' });
  }

  const answer = await channel.send(plan).catch(async (error: unknown) => {
    const failure = failureOf(error);
    const isTurnedAway = isRateLimited(error) && !failure.errors?.some(({ path }) => path);
    if (isRefusalOfContent(failure) && !isTurnedAway) await doubt(failure.kind, wholeMessageOf(failure));
    throw error;
  });
  const outcome = readOutcome(plan, answer);
  if (!outcome.ok) {
    await doubt('graphql error', outcome.failures.map(({ message }) => message).join(' '));
    return outcome;
  }

  const echoed = only(
    outcome.row ?? {},
    (name) => Object.hasOwn(plan.values, name) && !plan.later?.includes(name),
  );
  const address = writtenAddress(channel.model, plan, outcome.row);
  const accepted = { ...blankReview(plan, before), address, after: { ...plan.values, ...echoed } };
  await channel.onAccepted?.(accepted);

  const check = (): Promise<Review> => {
    if (plan.kind === 'create') return checkCreate(channel, plan, accepted, lookalikes);
    if (plan.kind === 'publish' || plan.kind === 'unpublish')
      return checkPublication(channel, plan, accepted);
    return plan.kind === 'delete'
      ? checkDelete(channel, accepted, sibling)
      : readBack(channel, plan, accepted);
  };
  const review = await check().catch((error: unknown) => ({
    ...accepted,
    unchecked: failureOf(error).message,
  }));
  return Object.assign(outcome, { review });
}

/** The server has looked at the write and said no, which a refusal for its sender does not mean. */
function isRefusalOfContent(failure: Failure): boolean {
  const { status, errors } = failure;
  return !isOutcomeUnknown(failure) && (status ?? errors) !== undefined && status !== 401;
}

function writtenAddress(model: Model, { kind, address }: Plan, echoed: Row | null): Address | null {
  const resource = address && findResource(model, address.collection);
  if (kind !== 'create' || !resource) return address;
  return addressOf(resource, { ...address.key, ...echoed }, address.variant);
}
