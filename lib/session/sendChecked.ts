import { isOutcomeUnknown } from '@/lib/changes/change';
import type { Failure, FailureKind } from '@/lib/failure';
import { Failed, failureOf, wholeMessageOf } from '@/lib/failure';
import { findRelation, findResource } from '@/lib/model/lookup';
import type { Model } from '@/lib/model/types';
import type { Address, AddressedRow } from '@/lib/operations/address';
import {
  addressOf,
  addressOfReference,
  chosenParts,
  collectionAt,
  defaultAddress,
  describeVariant,
  isInVariant,
  resourceAt,
} from '@/lib/operations/address';
import type { Answer, Reader } from '@/lib/operations/execute';
import { unlessUnreadable } from '@/lib/operations/execute';
import { isSameFieldValue } from '@/lib/operations/form';
import { loadForWrite } from '@/lib/operations/loadForWrite';
import { loadRecord } from '@/lib/operations/loadRecord';
import type { Plan } from '@/lib/operations/plan';
import { without } from '@/lib/operations/planLink';
import type { PreparedWrite } from '@/lib/operations/prepareLinks';
import { prepareUpdate } from '@/lib/operations/prepareWrite';
import type { Outcome } from '@/lib/operations/readOutcome';
import { readOutcome } from '@/lib/operations/readOutcome';
import type { Row } from '@/lib/operations/rows';
import { pause } from '@/lib/transport/pause';
import type { Variables } from '@/lib/values/json';
import { isEmpty, only, own } from '@/lib/values/json';
import type { Reference } from '@/lib/values/valueType';
import { findLookalikes } from './findLookalikes';
import type { Review } from './review';
import { blankReview, reviewOf } from './review';
import { verifyRefusedWrite } from './verifyRefusedWrite';

/** A replica may need a moment to show a write. */
const LAG_MS = 300;

/** The way to a host for one write. */
export interface WriteChannel extends Reader {
  /** Sends a mutation, once. */
  send(plan: Plan): Promise<Answer>;
  /** What carries it may send it a second time by itself, as browsers do. */
  mayResend: boolean;
  /** Hears that the server has accepted the write, before that is checked. */
  onAccepted?(review: Review): Promise<void>;
}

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
  const newRecords = await watchForNewRecords(channel, plan);
  const sibling = await readDefaultVariant(channel, plan);

  async function doubt(kind: FailureKind, message: string): Promise<void> {
    const reason = await verifyRefusedWrite(channel, write, message, newRecords);
    if (reason) throw new Failed({ kind, message: reason, outcome: 'unknown' });
  }

  const answer = await channel.send(plan).catch(async (error: unknown) => {
    const failure = failureOf(error);
    if (isRefusalOfContent(failure)) await doubt(failure.kind, wholeMessageOf(failure));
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
    if (plan.kind === 'create') return checkCreate(channel, plan, accepted, newRecords);
    return plan.kind === 'delete'
      ? checkDelete(channel, accepted, sibling)
      : readBack(channel, plan, accepted);
  };
  const review = await check().catch((error: unknown) => ({
    ...accepted,
    unchecked: failureOf(error).message,
  }));
  return { ...outcome, review };
}

/** The server has looked at the write and said no, which a refusal for its sender or its rate does not mean. */
function isRefusalOfContent(failure: Failure): boolean {
  const { status, errors } = failure;
  return !isOutcomeUnknown(failure) && (status ?? errors) !== undefined && status !== 401 && status !== 429;
}

function writtenAddress(model: Model, { kind, address }: Plan, echoed: Row | null): Address | null {
  const resource = address && findResource(model, address.collection);
  if (kind !== 'create' || !resource) return address;
  return addressOf(resource, { ...address.key, ...echoed }, address.variant);
}

async function readBack(reader: Reader, plan: Plan, accepted: Review): Promise<Review> {
  const { address, before } = accepted;
  if (!address) return accepted;
  const resource = resourceAt(reader.model, address);
  const relations = Object.keys(plan.values).filter((name) => findRelation(resource, name));

  async function read(): Promise<Review | null> {
    const now =
      address && (await loadForWrite(reader, address, { ...before, ...(accepted.after as Row) }, relations));
    return now && reviewOf(reader.model, plan, before, now);
  }
  const isUntouched = (review: Review | null): boolean =>
    !review ||
    (before !== null &&
      Object.keys(review.notSaved).length === Object.keys(plan.values).length &&
      review.erased.length === 0);

  const first = await read();
  const review = isUntouched(first) ? await pause(LAG_MS).then(read) : first;
  return review ?? { ...accepted, unchecked: 'The record is not to be found now.' };
}

/** Gives the function that finds the records which have a create's values and were not there before it. */
async function watchForNewRecords(channel: WriteChannel, plan: Plan): Promise<() => Promise<Reference[]>> {
  // The server itself refuses a second record with the same key.
  const canDouble = channel.mayResend && plan.kind === 'create' && isEmpty(plan.address?.key);
  const earlier = canDouble ? await findLookalikes(channel, plan).catch(unlessUnreadable) : undefined;
  return async () => (earlier ? without(await findLookalikes(channel, plan), earlier) : []);
}

async function checkCreate(
  channel: WriteChannel,
  plan: Plan,
  accepted: Review,
  newRecords: () => Promise<Reference[]>,
): Promise<Review> {
  if (!plan.address) return accepted;
  const collection = collectionAt(channel.model, plan.address);
  const made = (await newRecords().catch(() => undefined)) ?? [];
  const [first] = made;
  const address =
    accepted.address ?? (first ? addressOfReference(collection, first, plan.address.variant) : null);
  const twins = without(made, address ? [{ key: address.key, label: null }] : []);

  const later = only(plan.values, (name) => plan.later?.includes(name) ?? false);
  const fault =
    plan.later &&
    (await setLater(channel, address, later).catch((error: unknown) => failureOf(error).message));
  const found = {
    address,
    twins,
    faults: fault ? [`The record was made, but not given its ${plan.later?.join(', ')}. ${fault}`] : [],
  };
  // With no getter, finding each new record would mean reading the whole list.
  if (fault || collection.getters.length === 0)
    return { ...accepted, ...found, notSaved: fault ? later : {} };
  return { ...(await readBack(channel, plan, { ...accepted, address })), twins };
}

/** Sets by an update what a create has no input for. Gives the reason if that fails. */
async function setLater(
  channel: WriteChannel,
  address: Address | null,
  values: Variables,
): Promise<string | undefined> {
  const current = address && (await loadForWrite(channel, address));
  if (!current) return 'It could not be found again.';
  const plan = await prepareUpdate(channel, current, values);
  if (!plan.ok) return plan.reason === 'unchanged' ? undefined : plan.message;
  const outcome = readOutcome(plan, await channel.send(plan));
  return outcome.ok ? undefined : outcome.failures.map(({ message }) => message).join(' ');
}

/** The default variant of a record that is to be deleted in another, as that is what a server may delete instead. */
async function readDefaultVariant(
  reader: Reader,
  { kind, address }: Plan,
): Promise<AddressedRow | undefined> {
  const resource = address && findResource(reader.model, address.collection);
  if (kind !== 'delete' || !resource || chosenParts(resource, address.variant).length === 0) return undefined;
  const other = await loadForWrite(reader, defaultAddress(resource, address)).catch(unlessUnreadable);
  return other && !isInVariant(resource, other.row, address.variant) ? other : undefined;
}

async function checkDelete(
  reader: Reader,
  accepted: Review,
  sibling: AddressedRow | undefined,
): Promise<Review> {
  const { address, before } = accepted;
  if (!address) return accepted;
  const read = async (at: Address): Promise<Row | null> =>
    (await loadRecord(reader, at, { known: before ?? {} })).row;
  // A record that is only marked as deleted has changed. Some servers answer for one that is gone with an error.
  const isUntouched = async (): Promise<boolean> => {
    const row = await read(address).catch(unlessUnreadable);
    return (
      Boolean(row) &&
      Object.entries(row ?? {}).every(([name, value]) => isSameFieldValue(value, own(before ?? {}, name)))
    );
  };
  const isKept = (await isUntouched()) && (await pause(LAG_MS).then(isUntouched));

  if (sibling && !(await read(sibling.address))) {
    const other = describeVariant(resourceAt(reader.model, address), sibling.address.variant);
    if (!isKept) return { ...accepted, faults: [`The server deleted the record in ${other} as well.`] };
    const faults = [`The server deleted the record in ${other} instead. This is a copy of that one.`];
    return {
      ...accepted,
      address: sibling.address,
      before: sibling.row,
      faults,
      lesson: { deleteIgnoresVariant: true },
    };
  }
  return isKept
    ? { ...accepted, faults: ['The server reported success, but it still gives the record, unchanged.'] }
    : accepted;
}
