import { v4 as randomUuid } from 'uuid';
import { withSlots } from '@/lib/model/places';
import type { Action, Collection, Model, WriteField } from '@/lib/model/types';
import { only, own, type Variables } from '@/lib/values/json';
import { isReference } from '@/lib/values/reference';
import type { Address, AddressedRow, Variant } from './address';
import { callValues, collectionAt, inheritedVariant, resourceAt } from './address';
import { buildOperation } from './document';
import { isRelationList, isSameFieldValue, laterRelations } from './form';
import { currentValues } from './inputValues';
import { type Assurances, type Plan, type Refusal, refuse } from './plan';
import { keyOf, type Row } from './rows';
import { refuseMissing, spellWrite } from './safeguards';
import { isCovered, planOf, spellValues, withDraftFlag } from './writeValues';

/** Plans a create. A UUID key is made here, so that a request that is sent twice cannot make two records. */
export function planCreate(
  collection: Collection,
  variant: Variant,
  given: Variables,
  makeUuid: () => string = randomUuid,
): Plan | Refusal {
  const write = collection.create;
  if (!write) return refuse('unsupported', `${collection.name} has no create.`);

  const isLater = (name: string): boolean => laterRelations(collection).some((field) => field.name === name);
  // In a new record an empty relation is one that is left out.
  const isEmptyRelation = (name: string): boolean =>
    given[name] === null &&
    (isLater(name) ||
      write.fields.some((field) => field.name === name && field.referenceKey && !field.clear));
  const values: Variables = Object.assign(
    scopeValues(collection, variant),
    only(given, (name) => !isEmptyRelation(name)),
  );
  const uuidKey = write.fields.find((field) => isOwnUuidKey(collection, field));
  if (uuidKey) values[uuidKey.name] = own(values, uuidKey.name) ?? makeUuid();

  const absent = write.fields.filter(
    (field) => field.alwaysSent && !isCovered(write, field, Object.keys(values)),
  );
  if (absent.length > 0) return refuseMissing(absent);

  const spelled = spellValues(
    write,
    callValues(write.call, variant),
    only(values, (name) => !isLater(name)),
  );
  if (!spelled.ok) return spelled;
  const variables = withDraftFlag(write, spelled.variables, values);
  // Files are never keys, nor variants.
  const [key, scope] = [keyOf(collection, values as Row) ?? {}, inheritedVariant(collection, values as Row)];
  const address = {
    collection: collection.id,
    key,
    variant: { ...variant, ...only(scope, (name) => !isReference(scope[name])) },
  };
  const later = Object.keys(values).filter(isLater);
  const plan = planOf('create', collection, write, { variables, values, address });
  return later.length > 0 ? { ...plan, later } : plan;
}

/** What a list's arguments say of a record that is new in it, such as its project. */
export function scopeValues({ create, variants }: Collection, variant: Variant): Row {
  const entries = variants.flatMap(({ name, isScope }) => {
    const field = isScope ? create?.fields.find((input) => input.name === name) : undefined;
    const value = own(variant, name) ?? null;
    if (!field || field.hidden || value === null) return [];
    const [slot] = field.referenceKey ?? [];
    return [[name, slot ? { key: { [slot.field]: value }, label: null } : value]];
  });
  return Object.fromEntries(entries);
}

/** Plans an update that sends what differs from `current`, which must have just been read. */
export function planUpdate(
  model: Model,
  current: AddressedRow,
  changes: Variables,
  assurances: Assurances = {},
): Plan | Refusal {
  const resource = resourceAt(model, current.address);
  const write = resource.update;
  if (!write) return refuse('unsupported', `${resource.name} has no update.`);

  const values = changedValues(model, current, changes);
  const names = Object.keys(values);
  if (names.length === 0) return refuse('unchanged', 'Nothing has changed.');

  const keyChanges = names.filter((name) => resource.key.includes(name));
  if (keyChanges.length > 0) return refuse('invalidValues', 'A record’s key cannot be changed.', keyChanges);
  const lists = write.fields
    .filter(
      (field) =>
        isRelationList(field) && names.includes(field.name) && !Object.hasOwn(current.row, field.name),
    )
    .map(({ name }) => name);
  if (lists.length > 0)
    return refuse('partlyLoaded', `Link and unlink records to change ${lists.join(', ')}.`, lists);

  const written = spellWrite(model, write, current, values, assurances);
  return written.ok ? planOf('update', resource, write, { ...written, ...current, values }) : written;
}

/** Those of `changes` that a record does not hold already. */
export function changedValues(model: Model, { address, row }: AddressedRow, changes: Variables): Variables {
  const known = currentValues(model, resourceAt(model, address).update ?? { fields: [] }, row);
  return only(
    changes,
    (name) => ![known, row].some((values) => isSameFieldValue(changes[name], own(values, name))),
  );
}

/** Plans adding a variant, such as a language, to a record that lacks it. Servers do that by their update. */
export function planNewVariant(
  model: Model,
  address: Address,
  values: Variables,
  assurances: Assurances = {},
): Plan | Refusal {
  const resource = resourceAt(model, address);
  const write = resource.update;
  if (!write) return refuse('unsupported', `${resource.name} has no update.`);
  const blank = Object.fromEntries(write.fields.map(({ name }) => [name, null]));
  const written = spellWrite(
    model,
    { ...write, replaces: false },
    { address, row: blank },
    values,
    assurances,
  );
  return written.ok ? planOf('create', resource, write, { ...written, address, values }) : written;
}

/** Plans a delete. The address is enough, unless the mutation also wants a value such as the record's version. */
export function planDelete(model: Model, current: AddressedRow, assurances: Assurances = {}): Plan | Refusal {
  const collection = collectionAt(model, current.address);
  const write = collection.delete;
  if (!write) return refuse('unsupported', `${collection.name} has no delete.`);
  const written = spellWrite(model, write, current, {}, assurances);
  return written.ok ? planOf('delete', collection, write, { ...written, ...current, values: {} }) : written;
}

/** Plans any mutation, given its arguments by name. */
export function planAction(action: Action, values: Variables): Plan | Refusal {
  const { call, result } = action;
  const unknown = Object.keys(values).filter((name) => !Object.hasOwn(call.arguments, name));
  if (unknown.length > 0)
    return refuse('invalidValues', `${action.id} takes no ${unknown.join(', ')}.`, unknown);
  const absent = action.arguments.filter(
    ({ name, type, defaultValue }) =>
      !type.nullable && defaultValue === undefined && !Object.hasOwn(values, name),
  );
  if (absent.length > 0) return refuseMissing(absent);

  const operation = buildOperation('mutation', action.id, [{ call, values }], result.selection);
  const inputs = action.arguments.map(({ name }) => ({ name, at: [name] }));
  const reading = { path: call.path, result, rowFields: [], keyFields: [], inputs };
  return { ok: true, kind: 'action', operation, address: null, values, reading };
}

/** An action's arguments with a record's address filled in, or null if it takes none of that collection. */
export function actionValuesFor(action: Action, { address, row }: AddressedRow): Variables | null {
  const target = action.targets.find(({ collection }) => collection === address.collection);
  const variant = only(address.variant, (name) => Object.hasOwn(action.call.arguments, name));
  return (target && withSlots(variant, target.key, row)) ?? null;
}

/** A key that is also a foreign key belongs to another record, and must not be made up. */
function isOwnUuidKey({ key, fields }: Collection, { name, type }: WriteField): boolean {
  const isForeign = fields.some((field) => field.name === name && field.foreignKeyOf);
  return type.kind === 'uuid' && key.length === 1 && key[0] === name && !isForeign;
}
