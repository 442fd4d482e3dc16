import { findCollection } from '@/lib/model/lookup';
import { withSlots } from '@/lib/model/places';
import type { Collection, Model, OperationSlot, Slot, Write, WriteField } from '@/lib/model/types';
import { type Json, type JsonObject, own } from '@/lib/values/json';
import { KINDS, traitsOf } from '@/lib/values/kinds';
import type { InputField, ValueType } from '@/lib/values/valueType';
import type { AddressedRow } from './address';
import { callValues } from './address';
import type { BuiltOperation } from './execute';
import { isNamedByKey } from './form';
import { getOperation } from './getOperation';
import { listOperation } from './loadPage';
import type { Assurances, Plan, Refusal } from './plan';
import { planCreate, planDelete, planUpdate } from './planWrite';
import { keyOf } from './rows';
import { spellWrite } from './safeguards';
import { planOf } from './writeValues';

const ASSURED: Assurances = { accepts: () => true, matches: 1 };
const MAX_DEPTH = 8;

export interface Example extends BuiltOperation {
  /** The dotted path of its root field. */
  field: string;
  /** For each key field, the dotted place of its value in the variables. */
  keyAt?: string[];
}

/** A runnable operation of each kind, made by the code that makes real ones, with placeholders for values. */
export function examplesOf(
  model: Model,
  collection: Collection,
): Record<'list' | OperationSlot, Example | null> {
  const row = placeholdersFor(model, collection.fields);
  const view = { arguments: placeholdersFor(model, collection.list.requiredArguments) };
  const address = { collection: collection.id, key: keyOf(collection, row) ?? {}, variant: view.arguments };
  const [getter] = collection.getters;
  const getterValues = getter && withSlots(callValues(getter.call, address.variant), getter.key, row);
  const get = getter &&
    getterValues && { field: getter.call.path.join('.'), ...getOperation(collection, getter, getterValues) };
  const required = collection.create?.fields.filter(({ alwaysSent }) => alwaysSent) ?? [];
  const values = placeholdersFor(
    model,
    required.filter((field) => !field.hidden || !hasStandIn(field, required)),
  );

  return {
    list: { field: collection.id, ...listOperation(model, collection, view) },
    get: get ?? null,
    create: exampleOf(planCreate(collection, address.variant, values, () => KINDS.uuid.example)),
    update: collection.update
      ? exampleOf(
          examplePlanOfUpdate(model, collection, collection.update, { address, row }),
          keyOfWrite(collection, collection.update),
        )
      : null,
    delete: exampleOf(
      planDelete(model, { address, row }, ASSURED),
      keyOfWrite(collection, collection.delete),
    ),
  };
}

/** Changes the first field. A table of nothing but its key has none, and shows the bare mutation. */
function examplePlanOfUpdate(
  model: Model,
  collection: Collection,
  update: Write,
  { address, row }: AddressedRow,
): Plan | Refusal {
  const editable = update.fields.filter((field) => !field.hidden && isNamedByKey(model, field));
  const changes = placeholdersFor(
    model,
    editable.filter(({ alwaysSent }, index) => alwaysSent || index === 0),
  );
  const kept = placeholdersFor(
    model,
    update.fields.filter(({ name }) => !Object.hasOwn(changes, name)),
  );
  const current = {
    ...kept,
    ...Object.fromEntries(update.key.map(({ field }) => [field, own(row, field) ?? null])),
  };
  if (editable.length > 0) return planUpdate(model, { address, row: current }, changes, ASSURED);
  const written = spellWrite(model, update, { address, row: current }, {}, ASSURED);
  return written.ok ? planOf('update', collection, update, { ...written, address, values: {} }) : written;
}

function hasStandIn(field: WriteField, fields: WriteField[]): boolean {
  return fields.some((other) => !other.hidden && other.at.join() === field.at.join());
}

/** Placeholders for the fields that an input requires. */
export function requiredPlaceholders(model: Model, fields: InputField[], depth = 0): JsonObject {
  return placeholdersFor(
    model,
    fields.filter(({ type, defaultValue }) => !type.nullable && defaultValue === undefined),
    depth,
  );
}

function placeholdersFor(model: Model, fields: InputField[], depth = 0): JsonObject {
  return Object.fromEntries(fields.map(({ name, type }) => [name, placeholderOf(model, type, depth)]));
}

function placeholderOf(model: Model, type: ValueType, depth = 0): Json {
  switch (type.kind) {
    case 'list':
      return depth < MAX_DEPTH ? [placeholderOf(model, type.item, depth + 1)] : [];
    case 'enum':
      return own(model.types.enums, type.name)?.[0]?.name ?? null;
    case 'object': {
      const { fields = [], oneOf = false } = own(model.types.inputs, type.name) ?? {};
      if (!oneOf) return requiredPlaceholders(model, fields, depth + 1);
      const simplest = fields.find((field) => field.type.kind !== 'object') ?? fields[0];
      return simplest && depth < MAX_DEPTH ? placeholdersFor(model, [simplest], depth + 1) : {};
    }
    case 'relation': {
      const target = findCollection(model, type.collection);
      const key = target?.fields.filter(({ name }) => target.key.includes(name)) ?? [];
      return { key: placeholdersFor(model, key), label: null };
    }
    default:
      return type.scalar === 'String' && type.kind === 'json' ? '{}' : (traitsOf(type.kind).example ?? '1');
  }
}

function keyOfWrite({ key }: Collection, write: Write | undefined): Slot[] | undefined {
  return key.flatMap((name) => write?.key.find(({ field }) => field === name) ?? []);
}

function exampleOf(plan: Plan | Refusal, key?: Slot[]): Example | null {
  if (!plan.ok) return null;
  return {
    field: plan.reading.path.join('.'),
    ...plan.operation,
    ...(key && { keyAt: key.map(({ at }) => at.join('.')) }),
  };
}
