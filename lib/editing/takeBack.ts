import type { Change } from '../changes/change';
import { lostKeyFields } from '../changes/scrub';
import { findCollection, findField } from '../model/lookup';
import type { Collection, Model } from '../model/types';
import { formFields, formValues, isSameFieldValue } from '../operations/form';
import { planCreate } from '../operations/planWrite';
import type { Row } from '../operations/rows';
import { humanise } from '../values/humanise';
import { own } from '../values/json';
import { GONE, updateRecord } from './updateRecord';
import {
  CANCELLED,
  confirmAndSend,
  type Editable,
  failed,
  readAgain,
  refused,
  subjectOf,
  type WriteResult,
  type Writer,
} from './writer';

export function resourceOf(model: Model, { resourceId }: Pick<Change, 'resourceId'>): Editable | undefined {
  return findCollection(model, resourceId) ?? model.singletons.find(({ id }) => id === resourceId);
}

/** Puts back the values that an update replaced, provided that they are still as it left them. */
export async function undoUpdate(writer: Writer, resource: Editable, change: Change): Promise<WriteResult> {
  const asForm = (row: Row): Row => formValues(writer.model, resource, 'update', row);
  const before = asForm(change.before ?? {});
  const written = Object.keys(change.after);
  const unknown = written.filter((name) => own(before, name) === undefined || change.withheld.includes(name));
  if (unknown.length > 0) return failed(`It cannot be undone: the earlier ${list(unknown)} was not kept.`);
  const lostKey = lostKeyFields(change);
  if (lostKey.length > 0) return failed(`It cannot be undone: the record’s ${list(lostKey)} was not kept.`);

  const current = await readAgain(writer, resource, { ...change.before, ...change.key });
  if (!current) return failed(GONE);
  const [expected, now] = [{ ...before, ...asForm(change.after) }, asForm(current)];
  const changedSince = Object.keys(expected).filter(
    (name) => !change.withheld.includes(name) && !isSameFieldValue(own(expected, name), own(now, name)),
  );
  const overwritten = changedSince.filter((name) => written.includes(name));
  if (overwritten.length > 0) return failed(changedSinceMessage(overwritten));

  // The write itself may have moved these, as with a version or an "updated at", so only the user can judge.
  const warning = `The record has changed since, in ${list(changedSince)}. Undoing restores only ${list(written)}.`;
  if (changedSince.length > 0 && !(await writer.proceedDespite(warning))) return CANCELLED;

  const changes = Object.fromEntries(written.map((name) => [name, own(before, name) ?? null]));
  return updateRecord(writer, { resource, opened: current, changes, undoes: change.id });
}

/** Creates a deleted record again from the journal's copy, after saying what will not come back. */
export async function createAgain(
  writer: Writer,
  collection: Collection,
  change: Change,
): Promise<WriteResult> {
  const copy = Object.fromEntries(
    Object.entries(change.before ?? {}).filter(([name]) => !change.withheld.includes(name)),
  );
  const values = copyableValues(writer.model, collection, copy);
  const plan = planCreate(collection, values);
  if (!plan.ok) return refused(plan);

  const isLost = (name: string): boolean => {
    const holder = findField(collection, name)?.foreignKeyOf ?? name;
    return (
      own(change.before ?? {}, name) !== null &&
      !Object.hasOwn(values, name) &&
      !Object.hasOwn(values, holder)
    );
  };
  const lost = Object.keys(change.before ?? {}).filter(isLost);
  const relations = collection.relations.map(({ name }) => name);
  const warning = [
    'A new record is made from the copy.',
    lost.length > 0 && `These will not come back as they were: ${list(lost)}.`,
    `Nor will anything that was deleted or unlinked with it${relations.length > 0 ? ` (${list(relations)})` : ''}.`,
  ];
  if (!(await writer.proceedDespite(warning.filter(Boolean).join(' ')))) return CANCELLED;
  return confirmAndSend(writer, 'Create it again?', plan, {
    ...subjectOf(collection, null, values),
    undoes: change.id,
  });
}

/** A row's values as the create form takes them. A null that it would refuse is left out. */
export function copyableValues(model: Model, collection: Collection, row: Row): Row {
  const values = formValues(model, collection, 'create', row);
  const kept = formFields(collection, 'create').filter(({ name, type }) => {
    const value = own(values, name);
    return value !== undefined && (value !== null || type.nullable);
  });
  return Object.fromEntries(kept.map(({ name }) => [name, own(values, name) ?? null]));
}

function changedSinceMessage(fields: string[]): string {
  return `It cannot be undone: the record has changed since, in ${list(fields)}. Nothing was sent.`;
}

function list(fields: string[]): string {
  return fields.map(humanise).join(', ');
}
