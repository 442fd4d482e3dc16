import { findRelation, findResource, isCollection } from '@/lib/model/lookup';
import type { Model, WriteField } from '@/lib/model/types';
import type { Address } from '@/lib/operations/address';
import { resourceAt } from '@/lib/operations/address';
import { holdsValue } from '@/lib/operations/holdsValue';
import { currentValues, restoredValues } from '@/lib/operations/inputValues';
import { loadForWrite } from '@/lib/operations/loadForWrite';
import { referencesIn } from '@/lib/operations/planLink';
import { canLink, GONE } from '@/lib/operations/prepareLinks';
import type { Change } from '@/lib/session/journal/change';
import { addressOfChange, reviewOfChange } from '@/lib/session/journal/change';
import { lostKeyFields } from '@/lib/session/journal/scrub';
import { holdsSame, watchedValues } from '@/lib/session/writes/review';
import { humanise } from '@/lib/values/humanise';
import type { Value } from '@/lib/values/json';
import { only, own } from '@/lib/values/json';
import { changeLink } from './changeLink';
import { undoCreate } from './undoCreate';
import { updateRecord } from './updateRecord';
import type { WriteResult, Writer } from './writer';
import { CANCELLED, failed, isSaved, refused } from './writer';

/** True if `undoChange` has a way to take a change back. A deleted record is created again from a form instead. */
export function canUndo(model: Model, change: Change): boolean {
  const resource = findResource(model, change.resourceId);
  if (!resource || !addressOfChange(change) || !(change.outcome === 'done' || change.outcome === 'unknown'))
    return false;
  if (change.kind === 'update') return resource.update !== undefined;
  if (change.kind === 'create') return isCollection(resource) && resource.delete !== undefined;
  if (change.kind !== 'link' && change.kind !== 'unlink') return false;
  const relation = findRelation(resource, Object.keys(change.after).join());
  return relation !== undefined && canLink(model, relation, change.kind === 'link' ? 'unlink' : 'link');
}

/** Takes back as much of a change as can be. The user is told the rest first, and the journal keeps it. */
export async function undoChange(writer: Writer, change: Change): Promise<WriteResult> {
  const address = addressOfChange(change);
  const lostKey = lostKeyFields(change);
  if (!address || lostKey.length > 0)
    return failed(`It cannot be undone: the record’s ${listed(lostKey) || 'key'} was not kept.`);
  const subject = { undoes: change.id };

  if (change.kind === 'update') return undoUpdate(writer, address, change);
  if (change.kind === 'create') return undoCreate(writer, { ...reviewOfChange(change), address }, change.id);

  const [relation = ''] = Object.keys(change.after);
  const { before, alsoChanged } = reviewOfChange(change);
  const earlier = referencesIn(before ?? {}, relation);
  let result: WriteResult = { status: 'unchanged' };
  for (const reference of referencesIn(change.after, relation) ?? []) {
    const kind = change.kind === 'link' ? 'unlink' : 'link';
    const linking = {
      kind,
      reference,
      earlier,
      subject: { ...subject, unrestored: Object.keys(alsoChanged) },
    } as const;
    result = await changeLink(writer, { ...address, relation }, linking);
    if (!isSaved(result)) break;
  }
  return result;
}

async function undoUpdate(writer: Writer, address: Address, change: Change): Promise<WriteResult> {
  const { model } = writer;
  const { before, after, alsoChanged } = reviewOfChange(change);
  const write = resourceAt(model, address).update ?? { fields: [] };
  const current = await loadForWrite(writer, address, before ?? {});
  if (!current) return refused(GONE);

  const written = { ...alsoChanged, ...after };
  const { changes, lost } = restoredValues(model, write, Object.keys(written), before ?? {}, current.row);
  const now = { ...current.row, ...currentValues(model, write, current.row) };
  const fieldOf = (name: string): WriteField | undefined => write.fields.find((field) => field.name === name);
  const holds = (name: string, value: Value | undefined): boolean => {
    const field = fieldOf(name);
    return (
      field !== undefined &&
      value !== undefined &&
      holdsValue(own(now, name) ?? null, value, field, model.types, true)
    );
  };

  const earlier = { ...before, ...currentValues(model, write, before ?? {}) };
  const differing = Object.keys(changes).filter((name) => !holds(name, own(earlier, name)));
  const unverified = differing.filter((name) => change.withheld.includes(name));
  const overwritten = differing.filter(
    (name) => !unverified.includes(name) && !holds(name, own(written, name)),
  );
  const restored = differing.filter((name) => !overwritten.includes(name));
  const reasons = [
    lost.length > 0 && `the earlier ${listed(lost)} was not kept`,
    overwritten.length > 0 && `the record has changed since, in ${listed(overwritten)}`,
  ]
    .filter(Boolean)
    .join(', and ');
  if (restored.length === 0)
    return reasons ? failed(`It cannot be undone: ${reasons}. Nothing was sent.`) : { status: 'unchanged' };

  const plan = { address, values: written };
  const untouched = watchedValues(model, plan, before ?? {});
  const untouchedNow = watchedValues(model, plan, current.row);
  const others = Object.keys(untouched).filter((name) => {
    const [field, value] = [fieldOf(name), own(untouchedNow, name)];
    return field && value !== undefined && !holdsSame(value, untouched[name] ?? null, field, model.types);
  });
  const warning = [
    reasons && `Not all of it can be undone: ${reasons}.`,
    unverified.length > 0 && `Whether ${listed(unverified)} has changed since cannot be told.`,
    others.length > 0 && `The record has changed since, in ${listed(others)}.`,
  ].filter(Boolean);
  if (
    warning.length > 0 &&
    !(await writer.proceedDespite(`${warning.join(' ')} Undoing restores only ${listed(restored)}.`))
  )
    return CANCELLED;

  return updateRecord(writer, {
    address,
    opened: current.row,
    changes: only(changes, (name) => restored.includes(name)),
    subject: { undoes: change.id, unrestored: [...lost, ...overwritten] },
  });
}

function listed(fields: string[]): string {
  return fields.map(humanise).join(', ');
}
