import type { Lesson } from '@/lib/model/corrections';
import { findField, findRelation } from '@/lib/model/lookup';
import { isCreationStamp, isExpectedToMove } from '@/lib/model/names';
import type { Model, WriteField } from '@/lib/model/types';
import type { Address, AddressedRow } from '@/lib/operations/address';
import { resourceAt } from '@/lib/operations/address';
import { fieldsOfWrite } from '@/lib/operations/form';
import { holdsValue, isReordered } from '@/lib/operations/holdsValue';
import { currentValues } from '@/lib/operations/inputValues';
import type { Plan } from '@/lib/operations/plan';
import { referencesIn, without } from '@/lib/operations/planLink';
import type { Row } from '@/lib/operations/rows';
import { plainTextOf } from '@/lib/operations/rows';
import { isCovered } from '@/lib/operations/writeValues';
import type { Json, Value, Variables } from '@/lib/values/json';
import { isEmpty, isObject, isSameValue, only, own } from '@/lib/values/json';
import { describeKey } from '@/lib/values/reference';
import type { NamedTypes, Reference, ValueType } from '@/lib/values/valueType';

/** What the server held after a write, set against what was meant. Values are by form field, as the form takes them. */
export interface Review {
  /** The record that was written. Null for an action, and for a create whose key the server did not give. */
  address: Address | null;
  /** The record as it was read just before. */
  before: Row | null;
  /** The written fields as the server holds them, or as they were sent where it does not show them. */
  after: Variables;
  /** What was sent, of the fields in which the server holds something else. */
  notSaved: Variables;
  /** What the server holds now, of the writable fields that changed without being asked to. */
  alsoChanged: Row;
  /** The fields among both that held something, and have lost it. */
  erased: string[];
  /** Records that appeared with a new one, and have the same values. */
  twins: Reference[];
  /** The rows that were made for a new record. */
  made?: Address[];
  /** A new record lacks some of the links and rows that were to follow it. */
  isUnfinished?: boolean;
  /** Whatever else did not go as meant. */
  faults: string[];
  /** Why the record could not be read back, if it could not. */
  unchecked?: string;
  lesson?: Lesson;
}

/** A review that has found nothing. */
export function blankReview(
  { address, values }: Pick<Plan, 'address' | 'values'>,
  before: Row | null,
): Review {
  return { address, before, after: values, notSaved: {}, alsoChanged: {}, erased: [], twins: [], faults: [] };
}

/** True unless the server is known to hold something other than what was meant. */
export function isAsMeant({ notSaved, alsoChanged, twins, faults }: Review): boolean {
  return Object.keys({ ...notSaved, ...alsoChanged }).length + twins.length + faults.length === 0;
}

/** A review in plain sentences, which name fields and no values. */
export function describeReview({ notSaved, alsoChanged, erased, twins, faults }: Review): string[] {
  const kept = (values: Variables): string[] => Object.keys(values).filter((name) => !erased.includes(name));
  const sentences: [string[], string][] = [
    [erased, 'The server erased'],
    [kept(notSaved), 'The server does not hold what was sent for'],
    [kept(alsoChanged), 'The server also changed'],
    [twins.map(describeKey), 'The request may have arrived twice: the same values are now also in'],
  ];
  return [
    ...faults,
    ...sentences.flatMap(([names, lead]) => (names.length > 0 ? `${lead} ${names.join(', ')}.` : [])),
  ];
}

/** Compares a record as it was read after a create, an update or a link with what the write meant. */
export function reviewOf(model: Model, plan: Plan, before: Row | null, now: AddressedRow): Review {
  const resource = resourceAt(model, now.address);
  const { types } = model;
  const fields = fieldsOfWrite(resource, before ? 'update' : 'create');
  const [earlier, held] = [before ?? {}, now.row].map((row) => currentValues(model, { fields }, row)) as [
    Row,
    Row,
  ];
  const review = { ...blankReview(plan, before), address: now.address, after: { ...plan.values } };
  const isLink = plan.kind === 'link' || plan.kind === 'unlink';

  for (const [name, sent] of Object.entries(plan.values)) {
    const field = fields.find((candidate) => candidate.name === name);
    const value = own(held, name);
    if (isLink) reviewLinks(review, plan, name, now.row);
    else if (field?.type.kind === 'file') review.after[name] = own(now.row, name) ?? sent;
    else if (field && value !== undefined) {
      review.after[name] = value;
      if (holdsValue(value, sent, field, types, isReordered(own(earlier, name), sent, field.twin))) continue;
      review.notSaved[name] = sent;
      if (!isEmpty(sent) && isEmpty(value) && !isEmpty(own(earlier, name))) review.erased.push(name);
    }
  }
  if (!before) return isOld(now.row, plan) ? asFoundAgain(review) : review;

  const watched = watchedValues(model, plan, before);
  const watchedNow = watchedValues(model, plan, now.row);
  for (const [name, was] of Object.entries(watched)) {
    const [field, value] = [fields.find((candidate) => candidate.name === name), own(watchedNow, name)];
    if (
      !field ||
      value === undefined ||
      holdsSame(value, was, field, types) ||
      isClockMoving(field, was, value)
    )
      continue;
    review.alsoChanged[name] = value;
    if (isErased(was, value, field)) review.erased.push(name);
  }
  return { ...review, lesson: lessonOf(watched, review) };
}

/** Some servers answer a create with a record that they already have, such as the customer of that email address. */
export function asFoundAgain(review: Review): Review {
  const key = describeKey({ key: review.address?.key ?? {}, label: null });
  const fault = `No record was made. The server answered with ${key}, which was there already, and may have changed it.`;
  // With no address there is no undo, which would delete that record.
  return { ...review, address: null, faults: [fault] };
}

/** True if the server says that it made a record long before now, whatever its clock and its zone. */
function isOld(row: Row, { values, address }: Plan): boolean {
  const isStamp = (name: string): boolean => isCreationStamp(name) && !Object.hasOwn(values, name);
  // A variant that is added to a record may show that record's age.
  return (
    isEmpty(address?.key) &&
    Object.values(only(row, isStamp)).some(
      (made) => /^\d{4}-/.test(`${made}`) && Date.parse(`${made}`) < Date.now() - 2 * DAY_MS,
    )
  );
}

const DAY_MS = 24 * 3600_000;

/** A row's values in the writable fields that a plan does not mean to change. */
export function watchedValues(
  model: Model,
  { address, values }: Pick<Plan, 'address' | 'values'>,
  row: Row,
): Row {
  const resource = address && resourceAt(model, address);
  const write = resource?.update;
  if (!resource || !write) return {};
  const isWatched = (field: WriteField): boolean =>
    !isCovered(write, field, Object.keys(values)) &&
    !isExpectedToMove(field.name) &&
    (findRelation(resource, field.name) !== undefined ||
      !(field.hidden || findField(resource, field.name)?.secret));
  const fields = write.fields.filter(isWatched);
  // A value that cannot be written back is still watched, as it is read.
  const asRead = only(row, (name) => fields.some((field) => field.name === name));
  return { ...asRead, ...currentValues(model, { fields }, row) };
}

/** Whether a value is as it was, in any order. */
export function holdsSame(a: Value, b: Value, field: WriteField, types: NamedTypes): boolean {
  const input = field.readable ? field : { type: Array.isArray(a) ? ANY_LIST : undefined };
  return holdsValue(a, b, input, types, false) && holdsValue(b, a, input, types, false);
}

const ANY_LIST: ValueType = {
  kind: 'list',
  nullable: true,
  item: { kind: 'json', scalar: 'JSON', nullable: true },
};

function reviewLinks(review: Review, { kind, values }: Plan, relation: string, row: Row): void {
  const [changed = [], before, now] = [values, review.before ?? {}, row].map((holder) =>
    referencesIn(holder, relation),
  );
  if (!now) return;
  const absent = without(changed, now).length;
  if (absent !== (kind === 'link' ? 0 : changed.length)) review.notSaved[relation] = changed;

  const [others, othersNow] = [before ?? now, now].map((list) => without(list, changed)) as [
    Reference[],
    Reference[],
  ];
  const lost = without(others, othersNow);
  if (lost.length + without(othersNow, others).length > 0) review.alsoChanged[relation] = now;
  if (lost.length > 0) review.erased.push(relation);
}

/** A moment that goes on to a later one is the server's own bookkeeping, whatever it is called. */
function isClockMoving({ type }: WriteField, was: Json, now: Json): boolean {
  return (
    type.kind === 'timestamp' &&
    typeof was === 'string' &&
    typeof now === 'string' &&
    Date.parse(now) > Date.parse(was)
  );
}

/** A server that leaves a value out of its own write makes it null, empty, false, zero or the input's default. */
function isErased(was: Json, now: Json, { defaultValue }: WriteField): boolean {
  if (Array.isArray(was) && Array.isArray(now)) return now.length < was.length;
  const isBlank =
    isEmpty(now) ||
    now === false ||
    /^0(\.0+)?$/.test(plainTextOf(now) ?? '') ||
    isSameValue(now, defaultValue);
  if (isBlank) return !isEmpty(was);
  return (
    isObject(was) &&
    isObject(now) &&
    Object.keys(was).some((name) => !isEmpty(was[name]) && isEmpty(own(now, name)))
  );
}

/** An update that erased most of what it left out replaces the record. One that erased a little is sent just that. */
function lessonOf(watched: Row, { erased, alsoChanged }: Review): Lesson | undefined {
  const resends = erased.filter((name) => Object.hasOwn(alsoChanged, name) && Object.hasOwn(watched, name));
  const atRisk = Object.values(watched).filter((value) => !isEmpty(value) && value !== false && value !== 0);
  if (resends.length === 0) return undefined;
  return resends.length * 2 >= atRisk.length ? { replaces: true } : { resends };
}
