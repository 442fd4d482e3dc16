import { findField, findRelation } from '@/lib/model/lookup';
import { isCreationStamp, isExpectedToMove } from '@/lib/model/names';
import type { Collection, Model } from '@/lib/model/types';
import type { Variant } from '@/lib/operations/address';
import { collectionAt } from '@/lib/operations/address';
import { checkChildren, splitChildren } from '@/lib/operations/children';
import { fieldsOfWrite, formValues } from '@/lib/operations/form';
import { fileIn, withoutForeignIds } from '@/lib/operations/inputValues';
import { copyableRelations } from '@/lib/operations/loadForWrite';
import type { Assurances, Refusal } from '@/lib/operations/plan';
import { planCreate } from '@/lib/operations/planWrite';
import type { PreparedWrite } from '@/lib/operations/prepareLinks';
import { prepared } from '@/lib/operations/prepareLinks';
import { prepareCreate } from '@/lib/operations/prepareWrite';
import type { Row } from '@/lib/operations/rows';
import type { Change } from '@/lib/session/journal/change';
import { reviewOfChange } from '@/lib/session/journal/change';
import type { Variables } from '@/lib/values/json';
import { isEmpty, only, own } from '@/lib/values/json';
import { withoutSecrets } from '@/lib/values/withoutSecrets';
import { followUp } from './mendWrite';
import type { Sending } from './prepareAndSend';
import { prepareAndSend } from './prepareAndSend';
import type { WriteResult, Writer } from './writer';
import { describeFailure, failed, isWrittenAsMeant } from './writer';

export interface Creation extends Pick<Sending, 'subject'> {
  collection: Collection;
  variant: Variant;
  values: Variables;
}

/** Creates a record with its links and children. If that stops halfway, the user can take it back at once. */
export async function createRecord(writer: Writer, creation: Creation): Promise<WriteResult> {
  const { collection, variant, subject } = creation;
  const { values, children } = splitChildren(collection, creation.values);
  // Made once, so that the key which the user confirms is the one that is sent.
  const planned = planCreate(collection, variant, values);
  const keyed = planned.ok ? planned.values : values;

  async function prepare(assurances: Assurances): Promise<PreparedWrite | Refusal> {
    const plan = await prepareCreate(writer, collection, variant, keyed, assurances);
    if (!plan.ok || Object.keys(children).length === 0) return prepared(plan, null);
    const refusal = await checkChildren(writer, { collection: collection.id, variant }, children);
    // No question can make such a refusal go away.
    return refusal ? { ...refusal, reason: 'invalidValues' } : prepared({ ...plan, children }, null);
  }

  const title = `Create this ${collection.singularName.toLowerCase()}?`;
  const result = await prepareAndSend(writer, prepare, { title, subject });
  if (result.status !== 'written' || !result.review.isUnfinished) return result;
  const takenBack = await followUp(writer, result);
  if (takenBack && isWrittenAsMeant(takenBack))
    return failed(`${result.review.faults.join(' ')} It has been taken back.`);
  const warnings = takenBack?.status === 'failed' ? takenBack.failures.map(describeFailure) : [];
  return { ...result, warnings: [...result.warnings, ...warnings], wasShown: true };
}

/** What a new record starts with as a copy of another, and the fields and relations that it cannot be given. */
export interface Copy {
  values: Variables;
  leftOut: string[];
}

/** `withKey` is for a record that is gone. A composite key is mostly made of relations, so it always stays. */
export function copyOf(model: Model, collection: Collection, original: Row, withKey: boolean): Copy {
  const row = only(
    original,
    (name) => withKey || collection.key.length > 1 || !collection.key.includes(name),
  );
  const current = formValues(model, collection, 'create', row);
  const relations = copyableRelations(model, collection);
  const values: Variables = {};
  // When a record was last changed is its own, and so is when a duplicate was made.
  const isStamp = (name: string): boolean =>
    (isExpectedToMove(name) && !/^version$/i.test(name)) || (!withKey && isCreationStamp(name));
  const isUnpublished = (name: string): boolean =>
    /^published_?at$/i.test(name) && Boolean(collection.create?.savesDraft);

  for (const { name, type, twin, hidden } of fieldsOfWrite(collection, 'create')) {
    const read = own(row, name);
    const value =
      type.kind === 'file' ? fileIn(read, name) : relations.includes(name) ? read : own(current, name);
    const isTaken = value !== undefined && (value !== null || type.nullable);
    if (isTaken && !hidden && type.kind !== 'secret' && !isStamp(name) && !isUnpublished(name))
      values[name] = withoutForeignIds(value, twin);
  }

  const sources = fieldsOfWrite(collection, 'create').flatMap(({ name, twin }) =>
    Object.hasOwn(values, name) ? [name, twin?.from] : [],
  );
  const isGiven = (name: string): boolean =>
    sources.includes(name) ||
    sources.includes(findField(collection, name)?.foreignKeyOf ?? name) ||
    collection.variants.some(({ field }) => field === name);
  const fields = Object.keys(row).filter(
    (name) => !isEmpty(row[name]) && !isGiven(name) && !isStamp(name) && !findRelation(collection, name),
  );
  const isKnownEmpty = (name: string): boolean => Object.hasOwn(row, name) && isEmpty(row[name]);
  const others = collection.relations.map(({ name }) => name).filter((name) => !isKnownEmpty(name));
  return {
    values: withoutSecrets(fieldsOfWrite(collection, 'create'), values, model.types),
    leftOut: [
      ...fields,
      ...others.filter((name) => !isGiven(name) && !isGiven(name.replace(/_?connection$/i, ''))),
    ],
  };
}

/** A deleted record, as far as the journal has kept it. */
export function copyOfChange(model: Model, change: Change): Copy {
  const collection = collectionAt(model, { collection: change.resourceId });
  const { values, leftOut } = copyOf(model, collection, reviewOfChange(change).before ?? {}, true);
  return { values, leftOut: [...new Set([...leftOut, ...(change.lost ?? change.withheld)])] };
}
