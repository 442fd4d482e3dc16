import { taughtModel } from '@/lib/model/lessons';
import { findResource, isCollection } from '@/lib/model/lookup';
import type { Model } from '@/lib/model/types';
import { addressOfReference, collectionAt, resourceAt } from '@/lib/operations/address';
import { restoredValues } from '@/lib/operations/inputValues';
import { referencesIn, without } from '@/lib/operations/planLink';
import type { Row } from '@/lib/operations/rows';
import type { Review } from '@/lib/session/writes/review';
import { isAsMeant } from '@/lib/session/writes/review';
import type { Variables } from '@/lib/values/json';
import { deleteRecord } from './deleteRecord';
import { undoCreate } from './undoCreate';
import { updateRecord } from './updateRecord';
import type { WriteResult, Writer } from './writer';
import { isSaved } from './writer';

/** What can be done about a write that did not go as meant. */
export function remedyFor(
  model: Model,
  review: Review,
): 'put back' | 'delete twins' | 'take back' | undefined {
  const resource = review.address && findResource(model, review.address.collection);
  if (!resource) return undefined;
  const canDelete = isCollection(resource) && resource.delete;
  if (review.twins.length > 0) return canDelete ? 'delete twins' : undefined;
  if (review.isUnfinished) return canDelete ? 'take back' : undefined;
  return Object.keys(valuesToPutBack(model, review, {})).length > 0 ? 'put back' : undefined;
}

/** Puts back what a write also changed, deletes the twins of a new record, or takes back one that is unfinished. */
export async function mendWrite(writer: Writer, review: Review, changeId?: string): Promise<WriteResult> {
  const { address, twins, lesson, alsoChanged } = review;
  if (!address) return { status: 'unchanged' };
  const subject = { mends: changeId };

  if (remedyFor(writer.model, review) === 'take back')
    return undoCreate(writer, { ...review, address }, changeId, true);
  if (twins.length === 0) {
    // An update that erased these fields would otherwise erase the others now.
    const taught = { ...writer, model: taughtModel(writer.model, address.collection, lesson) };
    const changes = valuesToPutBack(writer.model, review, alsoChanged);
    return updateRecord(taught, { address, opened: alsoChanged, changes, subject });
  }

  let result: WriteResult = { status: 'unchanged' };
  for (const twin of twins) {
    const at = addressOfReference(collectionAt(writer.model, address), twin, address.variant);
    result = await deleteRecord(writer, at, {}, { subject });
    if (!isSaved(result)) break;
  }
  return result;
}

/** Shows the user whatever a write did beyond what was meant, and mends it if they ask. */
export async function followUp(writer: Writer, result: WriteResult): Promise<WriteResult | undefined> {
  if (
    result.status !== 'written' ||
    result.wasShown ||
    isAsMeant(result.review) ||
    !(await writer.showReview(result.review))
  )
    return undefined;
  const mended = await mendWrite(writer, result.review, result.changeId);
  return (await followUp(writer, mended)) ?? mended;
}

function valuesToPutBack(
  model: Model,
  { address, before, after, alsoChanged }: Review,
  current: Row,
): Variables {
  const write = address && resourceAt(model, address).update;
  if (!write || !before) return {};
  const { changes } = restoredValues(model, write, Object.keys(alsoChanged), before, current);
  // A relation that was being linked or unlinked keeps that change.
  for (const name of Object.keys(changes)) {
    const [changed, earlier] = [referencesIn(after, name), referencesIn(changes, name)];
    if (!changed || !earlier) continue;
    const added = without(changed, earlier);
    changes[name] = added.length > 0 ? [...earlier, ...added] : without(earlier, changed);
  }
  return changes;
}
