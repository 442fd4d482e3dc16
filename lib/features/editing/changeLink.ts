import { holdsNothingElse } from '@/lib/model/infer/joins';
import type { Model, Relation } from '@/lib/model/types';
import { collectionAt } from '@/lib/operations/address';
import { relationOf } from '@/lib/operations/listSource';
import { prepareLink } from '@/lib/operations/prepareLinks';
import type { Parent } from '@/lib/operations/view';
import type { Reference } from '@/lib/values/valueType';
import { deleteRecord } from './deleteRecord';
import type { Sending } from './prepareAndSend';
import { prepareAndSend } from './prepareAndSend';
import type { WriteResult, Writer } from './writer';
import { failed, isWrittenAsMeant } from './writer';

export interface Linking extends Pick<Sending, 'subject'> {
  kind: 'link' | 'unlink';
  reference: Reference;
  /** The list as it once was, for a record that is to go back to its place. */
  earlier?: Reference[];
}

/** Adds a record to a to-many relation, or takes it out. */
export async function changeLink(
  writer: Writer,
  parent: Parent,
  { subject, ...change }: Linking,
): Promise<WriteResult> {
  const { relation } = relationOf(writer.model, parent);
  const title = `${change.kind === 'link' ? 'Link' : 'Unlink'} ${change.reference.label || 'this record'}?`;
  const losesValues = change.kind === 'unlink' && hasOwnValues(writer.model, relation);
  const result = await prepareAndSend(
    writer,
    (assurances) => prepareLink(writer, parent, change, assurances),
    {
      title,
      subject,
      alwaysAsks: losesValues,
    },
  );
  if (result.status !== 'written' || !relation.joinsTo || change.kind === 'unlink') return result;

  const { address, notSaved, faults } = result.review;
  if (!address || ![relation.joinsTo, relation.inverse].some((end) => Object.hasOwn(notSaved, end ?? '')))
    return result;
  // A join row that lacks an end joins nothing.
  const removal = await deleteRecord(writer, address, {}, { isConfirmed: true });
  return isWrittenAsMeant(removal) ? failed(`It could not be linked. ${faults.join(' ')}`) : result;
}

/** A join row can hold more than its two ends, such as a role, and unlinking deletes that. */
function hasOwnValues(model: Model, relation: Relation): boolean {
  return relation.joinsTo !== undefined && !holdsNothingElse(collectionAt(model, relation));
}
