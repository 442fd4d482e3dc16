import { findRelation } from '@/lib/model/lookup';
import type { Address, AddressedRow } from '@/lib/operations/address';
import { resourceAt } from '@/lib/operations/address';
import type { Reader } from '@/lib/operations/execute';
import { findConflicts } from '@/lib/operations/form';
import { currentValues } from '@/lib/operations/inputValues';
import { loadForWrite } from '@/lib/operations/loadForWrite';
import type { Plan, Refusal } from '@/lib/operations/plan';
import { GONE, prepared } from '@/lib/operations/prepareLinks';
import { prepareUpdate } from '@/lib/operations/prepareWrite';
import type { Row } from '@/lib/operations/rows';
import type { Variables } from '@/lib/values/json';
import { only } from '@/lib/values/json';
import type { Sending } from './prepareAndSend';
import { prepareAndSend } from './prepareAndSend';
import type { WriteResult, Writer } from './writer';
import { CANCELLED } from './writer';

export interface Update extends Pick<Sending, 'isConfirmed' | 'subject'> {
  address: Address;
  /** The record as the user saw it. It needs only the changed fields. */
  opened: Row;
  changes: Variables;
}

/** Saves changes to one record. It is read again first, and the user chooses where someone else has changed the same. */
export function updateRecord(writer: Writer, { address, ...update }: Update): Promise<WriteResult> {
  const resource = resourceAt(writer.model, address);
  const asInputs = (row: Row): Row => currentValues(writer.model, resource.update ?? { fields: [] }, row);
  let { opened, changes } = update;

  return prepareAndSend(
    writer,
    async (assurances) => {
      const current = await readFor(writer, { address, opened, changes });
      if (!current) return GONE;
      const conflicts = findConflicts(asInputs(opened), asInputs(current.row), changes);
      if (conflicts.length === 0)
        return prepared(await prepareUpdate(writer, current, changes, assurances), current.row);

      const mine = await writer.resolveConflicts(resource, conflicts);
      if (!mine) return CANCELLED;
      changes = only(
        changes,
        (name) => mine.includes(name) || !conflicts.some(({ field }) => field === name),
      );
      opened = current.row;
      return undefined;
    },
    { ...update, title: 'Save this change?' },
  );
}

/** What saving would send as things stand. Nothing is written. */
export async function previewUpdate(writer: Writer, update: Update): Promise<Plan | Refusal> {
  const current = await readFor(writer, update);
  return current ? prepareUpdate(writer, current, update.changes, { accepts: () => true }) : GONE;
}

function readFor(reader: Reader, { address, opened, changes }: Update): Promise<AddressedRow | null> {
  const resource = resourceAt(reader.model, address);
  return loadForWrite(
    reader,
    address,
    opened,
    Object.keys(changes).filter((name) => findRelation(resource, name)),
  );
}
