import { viewStateFrom } from '@/lib/features/table/viewState';
import { defaultColumns, findCollection, findField } from '@/lib/model/lookup';
import type { Collection, Model } from '@/lib/model/types';
import { type Execute, ReadFailure } from '@/lib/operations/execute';
import { lostFieldOf } from '@/lib/operations/filters/lostField';
import { splitView } from '@/lib/operations/listSource';
import { loadCount } from '@/lib/operations/loadCount';
import { refineRows } from '@/lib/operations/localRows';
import type { Row } from '@/lib/operations/rows';
import type { Sort } from '@/lib/operations/view';
import { grouped } from '@/lib/values/counted';
import { digitsOf } from '@/lib/values/json';
import type { Dataset } from './dataset';
import type { PinSource, Shape } from './pin';
import { readRows } from './readRows';
import { monthIn } from './series';
import { fieldsUsedBy, LIST_LENGTH } from './shapes';
import { withEnumLabels } from './withEnumLabels';

/** Pins run unasked, so they must never read a whole large table. */
export const MAX_ROWS = 5000;
const PAGE_SIZE = 250;

/** Reads as little of a view as its shape needs. Throws rather than give rows that would mislead. */
export async function readView(
  execute: Execute,
  model: Model,
  { collectionId, parameters }: Extract<PinSource, { kind: 'view' }>,
  shape: Shape,
): Promise<Dataset> {
  const collection = findCollection(model, collectionId);
  if (!collection) throw new ReadFailure(`The schema no longer has ${collectionId}.`);
  const state = viewStateFrom(new URLSearchParams(parameters));
  const used = fieldsUsedBy(shape);
  const lost = used.find((name) => !findField(collection, name)) ?? lostFieldOf(model, collection, state);
  if (lost) throw new ReadFailure(`${collection.name} no longer has the field ${lost}.`);

  const isList = shape.kind === 'list';
  const dateField = dateToSortBy(collection, shape);
  const latestFirst: Sort[] = dateField ? [{ field: dateField, direction: 'descending' }] : [];
  const ordered = { ...state, sort: isList ? state.sort : latestFirst };
  const { local } = splitView(model, collection, ordered);
  // A search that the server cannot do looks in the view's own columns.
  const searched = local.search ? (state.columns ?? defaultColumns(collection)) : [];
  const view = { ...ordered, columns: [...used, ...searched], pageSize: PAGE_SIZE };
  const isLocal = local.filters.length + local.sort.length + local.search.length > 0;

  if (!isLocal && used.length === 0) {
    const total = await loadCount(execute, model, collection, view);
    if (total !== null) return { rows: [], figures: {}, total: digitsOf(total), caveat: null };
  }
  const labelled = (rows: Row[]): Row[] => withEnumLabels(rows, collection, model);
  if (!isLocal && isList) {
    const { rows } = await readRows(
      execute,
      model,
      collection,
      { ...view, pageSize: LIST_LENGTH },
      LIST_LENGTH,
    );
    return { rows: labelled(rows), figures: {}, total: null, caveat: null };
  }
  const read = await readRows(execute, model, collection, view, MAX_ROWS);
  const rows = dateField && !read.isWhole ? inWholeMonths(read.rows, dateField) : read.rows;
  const caveat = read.isWhole ? null : coverage(rows.length, read.total);
  return { rows: labelled(refineRows(collection, rows, local)), figures: {}, total: null, caveat };
}

/** A chart by month shows the latest months, so those are the rows to read if not all can be. */
function dateToSortBy(collection: Collection, shape: Shape): string | undefined {
  if (!('grouping' in shape) || !shape.grouping.byMonth) return undefined;
  return findField(collection, shape.grouping.field)?.sortable ? shape.grouping.field : undefined;
}

/** Leaves out the month in which the reading stopped, which would look like a slump, unless it is the only one. */
function inWholeMonths(rows: Row[], field: string): Row[] {
  const cut = monthIn(rows.at(-1), field);
  const others = rows.filter((row) => monthIn(row, field) !== cut);
  return cut !== null && others.some((row) => monthIn(row, field) !== null) ? others : rows;
}

function coverage(count: number, total: string | null): string {
  return total === null
    ? `Covers only ${grouped(count)} rows`
    : `Covers ${grouped(count)} of ${grouped(total)} rows`;
}
