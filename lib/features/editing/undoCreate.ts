import type { Address } from '@/lib/operations/address';
import { collectionAt } from '@/lib/operations/address';
import { loadForWrite } from '@/lib/operations/loadForWrite';
import { loadRecord } from '@/lib/operations/loadRecord';
import { GONE } from '@/lib/operations/prepareLinks';
import { prepareDelete } from '@/lib/operations/prepareWrite';
import type { Row } from '@/lib/operations/rows';
import type { Review } from '@/lib/session/writes/review';
import { counted } from '@/lib/values/counted';
import { deleteRecord } from './deleteRecord';
import type { WriteResult, Writer } from './writer';
import { CANCELLED, isWrittenAsMeant, refused } from './writer';

/** Deletes a new record, after the rows that were made for it. Unless it `isConfirmed`, that is asked once. */
export async function undoCreate(
  writer: Writer,
  { address, after, made = [] }: Review & { address: Address },
  undoes: string | undefined,
  isConfirmed = false,
): Promise<WriteResult> {
  const known = after as Row;
  if (made.length === 0) return deleteRecord(writer, address, known, { subject: { undoes }, isConfirmed });

  const current = await loadForWrite(writer, address, known);
  const plan = current ? await prepareDelete(writer, current) : GONE;
  if (!plan.ok) return refused(plan);
  const { singularName } = collectionAt(writer.model, address);
  const title = `Delete this ${singularName.toLowerCase()} and the ${counted(made.length, 'record')} made with it?`;
  if (!isConfirmed && !(await writer.confirm(title, [plan]))) return CANCELLED;

  for (const child of made.toReversed()) {
    const rows = collectionAt(writer.model, child);
    if (!rows.delete || !(await loadRecord(writer, child, { fields: [] })).row) continue;
    const subject = { undoes, unrestored: [singularName] };
    const result = await deleteRecord(writer, child, {}, { subject, isConfirmed: true });
    if (!isWrittenAsMeant(result)) return result;
  }
  // The API has no delete for these, so they go only if the server takes them along.
  const undeletable = made.map((child) => collectionAt(writer.model, child)).filter((rows) => !rows.delete);
  const unrestored = [...new Set(undeletable.map(({ name }) => name))];
  return deleteRecord(writer, address, known, { subject: { undoes, unrestored }, isConfirmed: true });
}
