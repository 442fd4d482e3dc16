import { identifyingFields, isCollection } from '@/lib/model/lookup';
import { withSlots } from '@/lib/model/places';
import { withColumns } from '@/lib/model/relatedColumns';
import type { Collection, Getter, Resource } from '@/lib/model/types';
import type { Variables } from '@/lib/values/json';
import { only, own } from '@/lib/values/json';
import type { Address } from './address';
import { callValues, chosenParts, isInVariant, resourceAt } from './address';
import type { Reader } from './execute';
import { type BuiltOperation, type Execute, ReadFailure } from './execute';
import { fieldsAt, getOperation } from './getOperation';
import { loadPage } from './loadPage';
import type { Position } from './position';
import { type Key, keyOf, keyText, type Row } from './rows';
import { readTolerantly } from './tolerantRead';
import type { FailedField, Filter } from './view';

const NOT_FOUND =
  /not.?found|does(n't| not) exist|no (such|matching|results? for)|could(n't| not) (find|resolve)/i;

/** How far to look through a list for a record that the API has no way to ask for. */
const MAX_SCANNED_PAGES = 200;

export interface LoadedRecord {
  /** Null if there is no such record. It lacks any value that could not be read whole. */
  row: Row | null;
  failedFields: FailedField[];
  operation: BuiltOperation;
}

export interface LoadOptions {
  /** Values of the record that are at hand: some getters take other fields than the key. */
  known?: Row;
  /** Only these columns, beside those that identify it. */
  fields?: string[];
  /** The caller only makes sure that there is no such record. */
  expectsNone?: boolean;
}

export interface RecordReader extends Reader {
  /** Finds a record along with others. Without an answer from it, the record is asked for by itself. */
  lookUp?(address: Address, options: LoadOptions): Promise<LoadedRecord | undefined> | undefined;
}

/** Reads the record at an address. */
export async function loadRecord(
  reader: RecordReader,
  address: Address,
  options: LoadOptions = {},
): Promise<LoadedRecord> {
  const found = await reader.lookUp?.(address, options);
  if (found) return found;

  const { model } = reader;
  const resource = narrowed(
    withColumns(model, resourceAt(model, address), options.fields ?? []),
    options.fields,
  );
  if (isCollection(resource))
    return wholeValuesOf(await findRecord(reader, resource, address, options.known));

  const values = callValues(resource.get.call, address.variant);
  const { rows, ...rest } = await readThrough(reader.execute, resource, resource.get, values);
  return wholeValuesOf({
    ...rest,
    row: rows.find((row) => isInVariant(resource, row, address.variant)) ?? null,
  });
}

function narrowed<R extends Resource>(resource: R, names: string[] | undefined): R {
  const kept = names && [...identifyingFields(resource), ...names];
  return kept ? { ...resource, fields: resource.fields.filter(({ name }) => kept.includes(name)) } : resource;
}

/** Writes rest on a record's row, so a part of a value must never pass there for all of it. */
function wholeValuesOf({ row, failedFields, operation }: LoadedRecord): LoadedRecord {
  const isWhole = (name: string): boolean =>
    !failedFields.some(({ field, isPartial }) => isPartial && field === name);
  return {
    row: row && only(row, isWhole),
    failedFields: failedFields.map((failed) =>
      row && failed.isPartial ? { ...failed, part: own(row, failed.field) } : failed,
    ),
    operation,
  };
}

async function findRecord(
  reader: Reader,
  collection: Collection,
  address: Address,
  known: Row = {},
): Promise<LoadedRecord> {
  if (!keyOf(collection, address.key))
    throw new ReadFailure(`This ${collection.singularName} has no complete key, so it cannot be read.`);
  const takesVariant = ({ call }: Getter): boolean =>
    chosenParts(collection, address.variant).every((name) =>
      call.variant?.some(({ field }) => field === name),
    );

  for (const getter of collection.getters.filter(takesVariant)) {
    const values = withSlots(callValues(getter.call, address.variant), getter.key, {
      ...known,
      ...address.key,
    });
    if (!values) continue;
    const { rows, ...rest } = await readThrough(reader.execute, collection, getter, values);
    const row = soleMatch(collection, rows, address);
    if (row) return { ...rest, row };
    // Fields other than the key may have changed since the row was listed.
    if (getter.key.some(({ field }) => !collection.key.includes(field))) continue;
    if (rows.every((other) => hasKey(collection, other, address.key))) return { ...rest, row };
    throw new ReadFailure(
      'The server answered with another record than the one asked for.',
      [],
      rest.operation,
    );
  }
  return scanFor(reader, collection, address);
}

async function readThrough(
  execute: Execute,
  resource: Resource,
  getter: Getter,
  values: Variables,
): Promise<Omit<LoadedRecord, 'row'> & { rows: Row[] }> {
  const wanted = fieldsAt(resource, getter.row.only);
  const { at, itemsDepth = at.length } = getter.row;
  try {
    const { rows, failed, operation } = await readTolerantly(execute, {
      operationFor: (selection) => getOperation(resource, getter, values, selection),
      itemsAt: [...getter.call.path, ...at.slice(0, itemsDepth)],
      rowAt: at.slice(itemsDepth),
      essential: wanted.filter(({ name }) => identifyingFields(resource).includes(name)),
      wanted,
    });
    // A union answers with another of its members when there is no record.
    return { rows: rows.filter((row) => Object.keys(row).length > 0), failedFields: failed, operation };
  } catch (error) {
    if (!(error instanceof ReadFailure && error.operation && isAboutMissingRecord(error))) throw error;
    return { rows: [], failedFields: [], operation: error.operation };
  }
}

/** An error without a path, such as "token not found", is about the request and not about the record. */
function isAboutMissingRecord({ errors }: ReadFailure): boolean {
  const isAboutAccess = (message: string): boolean =>
    /\b(token|session|tenant|relation|column)\b/i.test(message);
  return errors.every(({ path, message }) => path && NOT_FOUND.test(message) && !isAboutAccess(message));
}

async function scanFor(
  { execute, model }: Reader,
  collection: Collection,
  address: Address,
): Promise<LoadedRecord> {
  const filters = Object.entries(address.key).map(
    ([field, value]): Filter => ({ field, operator: 'equals', value }),
  );
  const columns = fieldsAt(collection, undefined).map(({ name }) => name);
  const view = { columns, filters, arguments: address.variant };
  let position: Position | null = null;
  for (let pages = 0; pages < MAX_SCANNED_PAGES; pages++) {
    const { rows, next, failedColumns, operation } = await loadPage(
      execute,
      model,
      collection,
      view,
      position,
    );
    const row = soleMatch(collection, rows, address);
    if (row || !next) return { row, failedFields: failedColumns, operation };
    position = next;
  }
  throw new ReadFailure(
    `The API cannot look up one ${collection.singularName}, and its list is too long to search.`,
  );
}

function soleMatch(collection: Collection, rows: Row[], { key, variant }: Address): Row | null {
  const [match = null, another] = rows.filter(
    (row) => hasKey(collection, row, key) && isInVariant(collection, row, variant),
  );
  if (another) {
    throw new ReadFailure(
      `More than one record has this ${collection.key.join(' and ')}, so it is not a key.`,
    );
  }
  return match;
}

function hasKey(collection: Collection, row: Row, key: Key): boolean {
  const found = keyOf(collection, row);
  return found !== null && keyText(found) === keyText(key);
}
