import { defaultColumns, identifyingFields } from '@/lib/model/lookup';
import { firstPageOf, lacksFirstPage } from '@/lib/model/paging';
import { isTypeCondition, readPath } from '@/lib/model/places';
import { withColumns } from '@/lib/model/relatedColumns';
import type { Collection, Field, Model } from '@/lib/model/types';
import { digitsOf, isNumber } from '@/lib/values/json';
import { rowIdOf } from './address';
import { type BuiltOperation, type Execute, ReadFailure } from './execute';
import { filteredFields } from './filters/filter';
import { type ListSource, listSourceOf, missingArguments } from './listSource';
import { countSeparately } from './loadCount';
import type { Total } from './paging';
import { advance, overlapOf, totalFrom } from './paging';
import type { Position } from './position';
import { type PageRead, type PageRequest, pageOperation, readPage } from './readPage';
import { fingerprint, remembered } from './repeats';
import { plainTextOf, type Row } from './rows';
import { DEFAULT_PAGE_SIZE, type FailedField, type View } from './view';

/** After so many empty pages in a row the caller gets one, so that it can show progress or stop. */
const MAX_EMPTY_PAGES = 20;

export interface Page {
  /** Not yet refined by the criteria that `splitView` calls local. */
  rows: Row[];
  /** How many rows the server's part of the view matches, where it says. */
  total: Total | null;
  next: Position | null;
  failedColumns: FailedField[];
  /** Rows of this page that the server sent as null. */
  withheld: number;
  /** The server gave null for the list, or for the record that it belongs to, which is not the same as no rows. */
  absent: boolean;
  /** The server stopped making progress, so there may be rows that paging cannot reach. */
  stalled: boolean;
  operation: BuiltOperation;
}

/** Reads the page of a view at a position, or its first. Throws a `ReadFailure` if the server gives no rows. */
export async function loadPage(
  execute: Execute,
  model: Model,
  collection: Collection,
  view: View = {},
  position: Position | null = null,
): Promise<Page> {
  const missing = missingArguments(collection, view);
  if (missing.length > 0)
    throw new ReadFailure(`${collection.name} needs a value for ${missing.join(', ')}.`);

  const first = firstRequest(model, collection, view);
  let request = position ? { ...first, position, withTotal: false } : await opened(execute, first);
  for (let emptyPages = 1; ; emptyPages++) {
    const page = pageFrom(request, await readPage(execute, request));
    if (page.rows.length + page.withheld > 0 || !page.next || emptyPages === MAX_EMPTY_PAGES) {
      return { ...page, failedColumns: [...page.failedColumns, ...unlistable(collection, view)] };
    }
    request = { ...request, position: page.next, withTotal: false };
  }
}

/** The operation that asks for a view's first page. */
export function listOperation(model: Model, collection: Collection, view: View = {}): BuiltOperation {
  return pageOperation(firstRequest(model, collection, view));
}

/** Where to start for a first page that needs no total. Null if the server must be asked how its pages are numbered. */
export function positionAtStart(model: Model, collection: Collection, view: View): Position | null {
  const { source, position } = firstRequest(model, collection, view);
  return lacksFirstPage(source.list.paging) ? null : position;
}

function firstRequest(model: Model, collection: Collection, view: View): PageRequest {
  const source = listSourceOf(model, collection, view);
  const firstPage = firstPageOf(source.list.paging);
  const position: Position = { offset: 0, size: view.pageSize ?? DEFAULT_PAGE_SIZE, pages: 0, seen: [] };
  if (firstPage !== undefined) position.firstPage = firstPage;
  if (view.keepsOrder) position.unordered = true;
  return {
    collection,
    source,
    fields: fieldsFor(model, collection, view, source),
    position,
    withTotal: true,
  };
}

function fieldsFor(model: Model, collection: Collection, view: View, { local }: ListSource): Field[] {
  const names = new Set([
    ...identifyingFields(collection),
    ...(view.columns ?? defaultColumns(collection)),
    ...filteredFields(local.filters),
    ...local.sort.map(({ field }) => field),
  ]);
  const { fields } = withColumns(model, collection, [...names]);
  return fields.filter(({ name, recordOnly }) => names.has(name) && !recordOnly);
}

function unlistable({ fields }: Collection, { columns = [] }: View): FailedField[] {
  return fields
    .filter(({ name, recordOnly }) => recordOnly && columns.includes(name))
    .map(({ name }) => ({ field: name, message: 'The API gives this field only for a single record.' }));
}

/** Adds what has to be asked before the first page: a separate total, and the number that pages start at. */
async function opened(execute: Execute, request: PageRequest): Promise<PageRequest> {
  const { collection, source, position } = request;
  const mustProbe = lacksFirstPage(source.list.paging);
  const [total, firstPage] = await Promise.all([
    source.list.totalAt ? null : countSeparately(execute, collection, source),
    mustProbe ? probeFirstPage(execute, request) : undefined,
  ]);
  return { ...request, position: { ...position, total, ...(mustProbe && { firstPage }) } };
}

/** A server that counts from 1 answers for page 0 with an error, with nothing, or with page 1. */
async function probeFirstPage(execute: Execute, request: PageRequest): Promise<number> {
  const { collection, position } = request;
  const keyFields = request.fields.filter(({ name }) => collection.key.includes(name));
  const fields = keyFields.length > 0 ? keyFields : request.fields;

  async function firstRowOf(firstPage: number): Promise<string | undefined> {
    try {
      const probe = { ...request, fields, withTotal: false, position: { ...position, firstPage } };
      return JSON.stringify((await readPage(execute, probe)).rows[0]);
    } catch (error) {
      if (error instanceof ReadFailure) return undefined;
      throw error;
    }
  }

  const [zero, one] = await Promise.all([firstRowOf(0), firstRowOf(1)]);
  return zero === undefined || zero === one ? 1 : 0;
}

function pageFrom({ collection, source }: PageRequest, read: PageRead): Page {
  const { paging, totalAt } = source.list;
  const total = totalFrom(totalAt && readPath(read.list, totalAt)) ?? totalFrom(read.position.total);
  const from = { ...read.position, total };
  const withheld = read.items.length - read.rows.length;
  const rows = read.rows.slice(overlapOf(paging, from));
  const absent = !Array.isArray(readPath(read.list, source.list.itemsAt));
  const otherMember = absent && plainTextOf(readPath(read.list, ['__typename']));
  if (otherMember && source.list.itemsAt.some(isTypeCondition)) {
    throw new ReadFailure(`The server answered with ${otherMember} instead of rows.`, [], read.operation);
  }
  const page = { rows, total, withheld, absent, failedColumns: read.failed, operation: read.operation };
  const next = advance(paging, from, read.list, read.items);

  const mark = fingerprint(
    JSON.stringify(rows.length > 0 ? contentOf(collection, rows, next) : (next?.cursor ?? from.offset)),
  );
  const isRepeat = from.seen.includes(mark);
  const isStuck = next?.cursor !== undefined && JSON.stringify(next.cursor) === JSON.stringify(from.cursor);
  if (!isRepeat && !isStuck) {
    return { ...page, stalled: false, next: next && { ...next, seen: remembered(from, mark) } };
  }
  const passed = from.offset + (isRepeat ? 0 : rows.length);
  // With no total to go by, only a run of full pages suggests that more was to come.
  const stalled = isNumber(total) ? passed < Number(digitsOf(total)) : rows.length === from.size;
  return { ...page, rows: isRepeat ? [] : rows, stalled, next: null };
}

/** What tells a page from another. Rows that repeat within it do not, as the next page may well have more of them. */
function contentOf(collection: Collection, rows: Row[], next: Position | null): unknown {
  const ids = rows.map((row) => rowIdOf(collection, row) ?? JSON.stringify(row));
  return new Set(ids).size === ids.length ? ids : [rows, next?.cursor];
}
