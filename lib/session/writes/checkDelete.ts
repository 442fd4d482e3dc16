import { findResource } from '@/lib/model/lookup';
import type { Address, AddressedRow } from '@/lib/operations/address';
import {
  chosenParts,
  defaultAddress,
  describeVariant,
  isInVariant,
  resourceAt,
} from '@/lib/operations/address';
import type { Reader } from '@/lib/operations/execute';
import { unlessUnreadable } from '@/lib/operations/execute';
import { isSameFieldValue } from '@/lib/operations/form';
import { loadForWrite } from '@/lib/operations/loadForWrite';
import { loadRecord } from '@/lib/operations/loadRecord';
import type { Plan } from '@/lib/operations/plan';
import type { Row } from '@/lib/operations/rows';
import { pause } from '@/lib/transport/pause';
import { own } from '@/lib/values/json';
import { LAG_MS } from './readBack';
import type { Review } from './review';

/** The default variant of a record that is to be deleted in another, as that is what a server may delete instead. */
export async function readDefaultVariant(
  reader: Reader,
  { kind, address }: Plan,
): Promise<AddressedRow | undefined> {
  const resource = address && findResource(reader.model, address.collection);
  if (kind !== 'delete' || !resource || chosenParts(resource, address.variant).length === 0) return undefined;
  const other = await loadForWrite(reader, defaultAddress(resource, address)).catch(unlessUnreadable);
  return other && !isInVariant(resource, other.row, address.variant) ? other : undefined;
}

export async function checkDelete(
  reader: Reader,
  accepted: Review,
  sibling: AddressedRow | undefined,
): Promise<Review> {
  const { address, before } = accepted;
  if (!address) return accepted;
  const read = async (at: Address): Promise<Row | null> =>
    (await loadRecord(reader, at, { known: before ?? {}, expectsNone: at === address })).row;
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
