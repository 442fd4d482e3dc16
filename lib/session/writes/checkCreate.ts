import type { Address } from '@/lib/operations/address';
import { addressOfReference, collectionAt } from '@/lib/operations/address';
import { unlessUnreadable } from '@/lib/operations/execute';
import { loadForWrite } from '@/lib/operations/loadForWrite';
import type { Plan } from '@/lib/operations/plan';
import { without } from '@/lib/operations/planLink';
import { prepareUpdate } from '@/lib/operations/prepareWrite';
import { readOutcome } from '@/lib/operations/readOutcome';
import { failureOf } from '@/lib/values/failure';
import type { Variables } from '@/lib/values/json';
import { isEmpty, only } from '@/lib/values/json';
import type { Reference } from '@/lib/values/valueType';
import { findLookalikes } from './findLookalikes';
import { readBack } from './readBack';
import type { Review } from './review';
import { asFoundAgain } from './review';
import type { WriteChannel } from './WriteChannel';

/** The records that have a create's values: those from before it, and the way to find any that have come since. */
export interface Lookalikes {
  earlier: Reference[];
  findNew(): Promise<Reference[]>;
}

export async function watchLookalikes(channel: WriteChannel, plan: Plan): Promise<Lookalikes> {
  // The server itself refuses a second record with the same key.
  const canDouble = channel.mayResend && plan.kind === 'create' && isEmpty(plan.address?.key);
  const earlier = canDouble ? await findLookalikes(channel, plan).catch(unlessUnreadable) : undefined;
  return {
    earlier: earlier ?? [],
    findNew: async () => (earlier ? without(await findLookalikes(channel, plan), earlier) : []),
  };
}

/** Finds out whether an accepted create has made one record, and whether that holds what was meant. */
export async function checkCreate(
  channel: WriteChannel,
  plan: Plan,
  accepted: Review,
  lookalikes: Lookalikes,
): Promise<Review> {
  if (!plan.address) return accepted;
  const collection = collectionAt(channel.model, plan.address);
  const made = (await lookalikes.findNew().catch(() => undefined)) ?? [];
  const [first] = made;
  const address =
    accepted.address ?? (first ? addressOfReference(collection, first, plan.address.variant) : null);
  const record = address ? [{ key: address.key, label: null }] : [];
  const twins = without(made, record);

  if (address && without(record, lookalikes.earlier).length === 0)
    return asFoundAgain({ ...accepted, address });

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
