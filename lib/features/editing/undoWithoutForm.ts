import { findCollection } from '@/lib/model/lookup';
import { loadRecord } from '@/lib/operations/loadRecord';
import type { Change } from '@/lib/session/journal/change';
import { addressOfChange } from '@/lib/session/journal/change';
import { copyOfChange, createRecord } from './createRecord';
import { canUndo, undoChange } from './undoChange';
import type { WriteResult, Writer } from './writer';
import { CANCELLED, failed } from './writer';

/** Takes back any change that can be, with no form: a deleted record is created again from its copy. */
export async function undoWithoutForm(writer: Writer, change: Change): Promise<WriteResult> {
  if (canUndo(writer.model, change)) return undoChange(writer, change);
  const { id, kind, resourceId, outcome, variant = {} } = change;
  const collection = findCollection(writer.model, resourceId);
  const address = addressOfChange(change);
  if (outcome === 'failed') return failed('It failed, so there is nothing to undo.');
  if (kind === 'operation' || kind === 'action')
    return failed('It cannot be undone: what a typed mutation replaced is not known.');
  if (kind !== 'delete' || !collection?.create || !address)
    return failed('It cannot be undone: the API has no write that would, or its record is not known.');

  if (outcome === 'unknown' && (await loadRecord(writer, address, { fields: [] })).row)
    return { status: 'unchanged' };
  const { values, leftOut } = copyOfChange(writer.model, change);
  const warning = `The record is created again from its copy, without its ${leftOut.join(', ')}.`;
  if (leftOut.length > 0 && !(await writer.proceedDespite(warning))) return CANCELLED;
  return createRecord(writer, { collection, variant, values, subject: { undoes: id, unrestored: leftOut } });
}
