import type { Collection } from '@/lib/model/types';
import type { Json, JsonObject } from '@/lib/values/json';
import { own } from '@/lib/values/json';
import { isReference, keyTextOf } from '@/lib/values/reference';
import type { Variant } from '../address';
import type { BuiltOperation, Reader } from '../execute';
import { unlessUnreadable } from '../execute';
import { splitView } from '../listSource';
import type { Page } from '../loadPage';
import { loadPage, positionAtStart } from '../loadPage';
import type { Row } from '../rows';
import { plainTextOf } from '../rows';
import type { View } from '../view';
import type { ReadSize } from './ReadSize';
import { mayBeTooLarge } from './ReadSize';

/** Filters on several fields also let through other combinations of their values, but not endlessly many. */
const MAX_ROWS_PER_VALUE = 50;

export interface ValuesRequest {
  collection: Collection;
  variant: Variant;
  columns: string[];
  /** Each has the same fields. */
  sought: JsonObject[];
  size: ReadSize;
}

/**
 * The rows that have the sought values, by a filter for many at once. Undefined if the API has no
 * such filter, or its answer is in any way doubtful.
 */
export async function readByValues(
  reader: Reader,
  request: ValuesRequest,
): Promise<{ rows: Row[]; operation?: BuiltOperation } | undefined> {
  const { size } = request;
  const fields = Object.keys(request.sought[0] ?? {});
  const textOf = (row: Row): string => valuesText(row, fields);
  const sought = [...new Map(request.sought.map((values) => [textOf(values), values])).values()];
  const rows: Row[] = [];
  let operation: BuiltOperation | undefined;
  for (let done = 0; done < sought.length; ) {
    const next = sought.slice(done, done + size.current);
    const view = viewOf(reader, { ...request, sought: next });
    if (!view) return undefined;
    const read = await readWhole(reader, request.collection, view).catch((error: unknown) =>
      mayBeTooLarge(error) ? undefined : unlessUnreadable(error),
    );
    if (read === undefined && next.length > 1) size.shrink(next.length);
    else if (!read) return undefined;
    else {
      size.fitTo(read.rows);
      const asked = fields.length > 1 ? new Set(next.map(textOf)) : undefined;
      for (const row of read.rows) if (asked?.has(textOf(row)) ?? true) rows.push(row);
      operation = read.operation;
      done += next.length;
    }
  }
  return { rows, operation };
}

/** Equal for values that a filter takes for equal, whether an id came as text or as a number. */
export function valueText(value: Json | undefined): string | null {
  return isReference(value) ? keyTextOf(value) : plainTextOf(value);
}

export function valuesText(row: Row, fields: string[]): string {
  return fields.map((name) => valueText(own(row, name))).join('\0');
}

interface ValuesView extends View {
  filters: { field: string; operator: 'in'; value: Json[] }[];
  pageSize: number;
}

function viewOf(
  { model }: Reader,
  { collection, variant, columns, sought }: ValuesRequest,
): ValuesView | undefined {
  const fields = Object.keys(sought[0] ?? {});
  const filters = fields.map((field) => {
    const values = new Map(sought.map((one) => [valueText(one[field]), one[field] ?? null]));
    return { field, operator: 'in' as const, value: [...values.values()] };
  });
  const view = { columns: [...columns, ...fields], filters, arguments: variant, pageSize: sought.length };
  return splitView(model, collection, view).local.filters.length === 0 ? view : undefined;
}

/** Null if the rows cannot be trusted to be the ones that were asked for, all of them and whole. */
async function readWhole(
  { execute, model }: Reader,
  collection: Collection,
  view: ValuesView,
): Promise<Pick<Page, 'rows' | 'operation'> | null> {
  const allowed = view.filters.map(({ field, value }) => ({ field, texts: new Set(value.map(valueText)) }));
  const isSought = (row: Row): boolean =>
    allowed.every(({ field, texts }) => texts.has(valueText(own(row, field))));
  const isByKey =
    view.filters.map(({ field }) => field).join() === collection.key.join() && collection.key.length === 1;
  const rows: Row[] = [];
  for (let position = positionAtStart(model, collection, view); ; ) {
    const page = await loadPage(execute, model, collection, view, position);
    const isDoubtful = page.failedColumns.length + page.withheld > 0 || page.stalled || page.absent;
    for (const row of page.rows) rows.push(row);
    if (isDoubtful || !page.rows.every(isSought) || rows.length > view.pageSize * MAX_ROWS_PER_VALUE)
      return null;
    const hasAll = isByKey && collection.variants.length === 0 && rows.length === view.pageSize;
    if (!page.next || hasAll) return { rows, operation: page.operation };
    position = page.next;
  }
}
