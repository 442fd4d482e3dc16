import { withSlots } from '@/lib/model/places';
import type { Model, Resource, Write, WriteField } from '@/lib/model/types';
import { isEmpty, own, type Variables } from '@/lib/values/json';
import { isInFamily } from '@/lib/values/kinds';
import type { AddressedRow } from './address';
import { callValues, resourceAt } from './address';
import { currentValues } from './inputValues';
import { type Assurances, type Refusal, refuse, refuseRisk } from './plan';
import type { Row } from './rows';
import { isCovered, spellValues, withDraftFlag } from './writeValues';

/** The variables of a write to an existing record: its address, the values, and what must be sent along with them. */
export function spellWrite(
  model: Model,
  write: Write,
  current: AddressedRow,
  values: Variables,
  assurances: Assurances,
): { ok: true; variables: Variables } | Refusal {
  const target = aim(resourceAt(model, current.address), write, current, assurances);
  if (!target.ok) return target;
  const completed = completeValues(model, write, current.row, values, assurances);
  if (!completed.ok) return completed;
  const spelled = spellValues(write, target.variables, completed.values);
  if (!spelled.ok) return spelled;
  return { ok: true, variables: withDraftFlag(write, spelled.variables, { ...current.row, ...values }) };
}

/** True for a field that goes with every write, changed or not. */
export function isResent(write: Write, field: WriteField): boolean {
  const isKept = field.isResent || (write.replaces && !field.isIncremental);
  return field.alwaysSent || isKept;
}

/** The variables that make a write name one record and no other. */
function aim(
  resource: Resource,
  write: Write,
  { address, row }: AddressedRow,
  { matches }: Assurances,
): { ok: true; variables: Variables } | Refusal {
  const variables = withSlots(callValues(write.call, address.variant), write.key, { ...row, ...address.key });
  if (!variables) {
    return refuse(
      'noKey',
      `This record has no complete key (${resource.key.join(', ')}), so nothing is sent.`,
    );
  }
  if (write.guard && matches !== 1) {
    const found = matches === undefined ? 'that has not been checked' : `it matches ${matches}`;
    return refuse('notOneMatch', `This mutation’s filter must match exactly one record, and ${found}.`);
  }
  return { ok: true, variables };
}

/** Adds current values for what the input requires, and for everything else if it replaces the record. */
function completeValues(
  model: Model,
  write: Write,
  current: Row,
  values: Variables,
  assurances: Assurances,
): { ok: true; values: Variables } | Refusal {
  const known = currentValues(model, write, current);
  const needed = write.fields.filter((field) => isResent(write, field));
  const completed = { ...values };
  const isOpen = (field: WriteField): boolean => !isCovered(write, field, Object.keys(completed));

  // A foreign key goes before its relation, which reads as null when the other record is out of sight.
  const isPlain = ({ referenceKey }: WriteField): number => Number(!referenceKey);
  for (const field of needed.toSorted((a, b) => isPlain(b) - isPlain(a))) {
    const value = own(known, field.name);
    const isNothingToKeep = value === null && field.referenceKey && !field.clear;
    if (value !== undefined && isOpen(field) && !isNothingToKeep) completed[field.name] = value;
  }

  const unread = needed.filter((field) => isOpen(field) && own(known, field.name) === undefined);
  const required = unread.filter((field) => field.alwaysSent && field.defaultValue === undefined);
  if (required.length > 0) return refuseMissing(required);

  const sent = write.fields.filter(({ name }) => Object.hasOwn(completed, name));
  const unseen = sent.filter((field) => replacesUnseen(field, known, current));
  const partly = sent.filter(({ name, unreadParts }) => unreadParts && !isEmpty(own(known, name)));
  const warning = [
    unread.length > 0 && `Saving may erase ${namesOf(unread).join(', ')}, which could not be read.`,
    unseen.length > 0 &&
      `Saving replaces all of ${namesOf(unseen).join(', ')}, which could not be read whole.`,
    ...partly.map(
      ({ name, unreadParts = [] }) =>
        `Saving may erase ${unreadParts.join(', ')} in ${name}, which the API does not show.`,
    ),
  ].filter(Boolean);
  const names = namesOf([...unread, ...unseen, ...partly]);
  const refusal = warning.length > 0 && refuseRisk('unreadValues', warning.join(' '), names, assurances);
  return refusal || { ok: true, values: completed };
}

/** A plain value that can only be written, such as a password, is replaced by its nature. Any other holds more than it shows. */
function replacesUnseen(field: WriteField, known: Row, current: Row): boolean {
  const { name, type, readable, isIncremental } = field;
  if (Object.hasOwn(known, name) || isIncremental || own(current, name) === null) return false;
  if (['list', 'object', 'json'].includes(type.kind))
    return !isEmpty(own(current, name)) || !Object.hasOwn(current, name);
  return readable || (Object.hasOwn(current, name) && isInFamily(type.kind, 'prose'));
}

export function refuseMissing(fields: { name: string; hidden?: boolean }[]): Refusal {
  const names = namesOf(fields);
  return refuse('missingValues', `The API requires a value for ${names.join(', ')}.`, names);
}

function namesOf(fields: { name: string; hidden?: boolean }[]): string[] {
  const shown = fields.filter(({ hidden }) => !hidden);
  return (shown.length > 0 ? shown : fields).map(({ name }) => name);
}
