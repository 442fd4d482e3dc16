import { isCollection } from '@/lib/model/lookup';
import { valueAt, withSlots } from '@/lib/model/places';
import type { Collection, Resource, Write } from '@/lib/model/types';
import type { Json, Variables } from '@/lib/values/json';
import { isSameValue } from '@/lib/values/json';
import type { Address, AddressedRow, Variant } from './address';
import {
  chosenParts,
  collectionAt,
  defaultAddress,
  describeVariant,
  isInVariant,
  resourceAt,
} from './address';
import { checkReferences } from './checkReferences';
import type { Reader } from './execute';
import { fieldsOfWrite } from './form';
import { loadPage } from './loadPage';
import { loadRecord } from './loadRecord';
import type { Assurances, Plan, Refusal } from './plan';
import { refuse } from './plan';
import { changedValues, planCreate, planDelete, planNewVariant, planUpdate } from './planWrite';
import { variantIn } from './rows';

/** `planCreate`, once the records that it refers to have been found. */
export async function prepareCreate(
  reader: Reader,
  collection: Collection,
  variant: Variant,
  values: Variables,
  assurances: Assurances = {},
): Promise<Plan | Refusal> {
  const plan = planCreate(collection, variant, values);
  if (!plan.ok && plan.reason !== 'invalidValues') return plan;
  const untaken = collection.create && partsNotTaken(collection, collection.create, variant);
  if (untaken?.length) return refuseVariant(collection, 'create', variant);

  const holder = { collection: collection.id, variant };
  // The plan's values hold the key that was made for it.
  const given = plan.ok ? plan.values : values;
  const checked = await checkReferences(
    reader,
    holder,
    fieldsOfWrite(collection, 'create'),
    given,
    assurances,
  );
  if (!checked.ok) return checked;
  return plan.ok && isSameValue(checked.values, given)
    ? plan
    : planCreate(collection, variant, checked.values);
}

/** `planNewVariant`, once the records that it refers to have been found. */
export async function prepareNewVariant(
  reader: Reader,
  address: Address,
  values: Variables,
  assurances: Assurances = {},
): Promise<Plan | Refusal> {
  const resource = resourceAt(reader.model, address);
  const { update } = resource;
  if (update && partsNotTaken(resource, update, address.variant).length > 0)
    return refuseVariant(resource, 'update', address.variant);
  const checked = await checkReferences(reader, address, update?.fields ?? [], values, assurances);
  return checked.ok ? planNewVariant(reader.model, address, checked.values, assurances) : checked;
}

/** `planUpdate`, after the reads that it calls for. `current` must have just been read. */
export async function prepareUpdate(
  reader: Reader,
  current: AddressedRow,
  changes: Variables,
  assurances: Assurances = {},
): Promise<Plan | Refusal> {
  const { model } = reader;
  const { update } = resourceAt(model, current.address);
  const changed = changedValues(model, current, changes);
  if (!update || Object.keys(changed).length === 0) return planUpdate(model, current, changes);

  const checked = await checkReferences(reader, current.address, update.fields, changed, assurances);
  if (!checked.ok) return checked;
  const aimed = await checkAim(reader, update, 'update', current);
  return aimed.ok ? planUpdate(model, current, checked.values, { ...assurances, ...aimed }) : aimed;
}

/** `planDelete`, after the reads that it calls for. Mostly there are none. */
export async function prepareDelete(reader: Reader, current: AddressedRow): Promise<Plan | Refusal> {
  const write = collectionAt(reader.model, current.address).delete;
  const aimed = write ? await checkAim(reader, write, 'delete', current) : { ok: true as const };
  return aimed.ok ? planDelete(reader.model, current, aimed) : aimed;
}

/** Makes sure that a write would reach the record at this address and no other, where the schema leaves that open. */
export async function checkAim(
  reader: Reader,
  write: Write,
  kind: 'update' | 'delete',
  { address, row }: AddressedRow,
): Promise<{ ok: true; matches?: number } | Refusal> {
  const resource = resourceAt(reader.model, address);
  if (partsNotTaken(resource, write, address.variant).length > 0) {
    const fallback = await loadRecord(reader, defaultAddress(resource, address), { known: row, fields: [] });
    const isNamed = chosenParts(resource, address.variant).every((name) =>
      Object.hasOwn(variantIn(resource, row), name),
    );
    // With no default variant a delete has nothing else to hit, where an update could make one.
    const isSafe = fallback.row
      ? isNamed && isInVariant(resource, fallback.row, address.variant)
      : kind === 'delete';
    if (!isSafe) return refuseVariant(resource, kind, address.variant);
  }
  return {
    ok: true,
    matches: isCollection(resource)
      ? await countMatches(reader, resource, write, { address, row })
      : undefined,
  };
}

/**
 * How many rows the filter of an uncapped mutation reads, counting no further than it takes to see a second.
 * Undefined, with no request, for any other write.
 */
async function countMatches(
  { execute, model }: Reader,
  collection: Collection,
  write: Write,
  { address, row }: AddressedRow,
): Promise<number | undefined> {
  const filter =
    write.guard && valueAt(withSlots({}, write.key, { ...row, ...address.key }), write.guard.filterAt);
  if (!write.guard || filter === undefined) return undefined;

  const view = {
    columns: [],
    pageSize: 2,
    arguments: { ...address.variant, [write.guard.listArgument]: filter as Json },
  };
  let page = await loadPage(execute, model, collection, view);
  let matches = page.rows.length + page.withheld;
  while (page.next && matches < 2) {
    page = await loadPage(execute, model, collection, view, page.next);
    matches += page.rows.length + page.withheld;
  }
  return matches;
}

/** The parts of a variant that a write cannot be told. */
export function partsNotTaken(
  resource: Resource,
  { call, ignoresVariant, fields }: Write,
  variant: Variant,
): string[] {
  const isTaken = (name: string): boolean =>
    (call.variant?.some(({ field }) => field === name) ?? false) ||
    fields.some((field) => field.name === name);
  return chosenParts(resource, variant).filter((name) => ignoresVariant || !isTaken(name));
}

export function refuseVariant(resource: Resource, kind: string, variant: Variant): Refusal {
  const named = describeVariant(resource, variant);
  return refuse(
    'otherVariant',
    `This API’s ${kind} would act on the default version and not on ${named}, so nothing was sent.`,
  );
}
