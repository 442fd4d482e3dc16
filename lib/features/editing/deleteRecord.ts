import type { Model } from '@/lib/model/types';
import type { Address } from '@/lib/operations/address';
import { collectionAt, describeVariant } from '@/lib/operations/address';
import { loadForCopy } from '@/lib/operations/loadForWrite';
import { GONE, prepared } from '@/lib/operations/prepareLinks';
import { prepareDelete } from '@/lib/operations/prepareWrite';
import type { Row } from '@/lib/operations/rows';
import type { Sending } from './prepareAndSend';
import { prepareAndSend } from './prepareAndSend';
import type { WriteResult, Writer } from './writer';

/** Deletes one record, always after asking. The journal gets a copy of it as it was at the last moment. */
export function deleteRecord(
  writer: Writer,
  address: Address,
  known: Row = {},
  sending: Partial<Sending> = {},
): Promise<WriteResult> {
  return prepareAndSend(
    writer,
    async () => {
      const current = await loadForCopy(writer, address, known);
      return current ? prepared(await prepareDelete(writer, current), current.row) : GONE;
    },
    { ...askingToDelete(writer.model, address), ...sending },
  );
}

export function askingToDelete(model: Model, address: Address): Sending {
  const collection = collectionAt(model, address);
  const variant = describeVariant(collection, address.variant);
  const title = (label: string | null): string =>
    `Delete ${label ?? `this ${collection.singularName.toLowerCase()}`}${variant && ` (${variant})`}?`;
  return { title, alwaysAsks: true };
}
