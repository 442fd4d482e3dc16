import { withColumns } from '@/lib/model/relatedColumns';
import { filteredFields } from '@/lib/operations/filters/filter';
import { listSourceOf, splitView } from '@/lib/operations/listSource';
import type { Page } from '@/lib/operations/loadPage';
import { refineRows } from '@/lib/operations/localRows';
import { mayBeCapped } from '@/lib/operations/paging';
import type { Row } from '@/lib/operations/rows';
import type { View } from '@/lib/operations/view';
import { counted, grouped } from '@/lib/values/counted';
import { Census, isChanging, isSteady, recount } from './census';
import { pagesByKey } from './pagesByKey';
import type { CollectionReader } from './readPages';
import { PAGE_SIZE, PageReader, totalOf } from './readPages';

const SHIFTED =
  'Rows changed while they were read, and the API cannot page them by key, so some may be missing or repeated.';

export interface Progress {
  done: number;
  /** Null where the API does not say. */
  total: number | null;
}

/** A view whose columns are settled. */
export type Scope = View & { columns: string[] };

export interface ReadOptions {
  /** For a reader that may stop early. */
  pageSize?: number;
  onProgress?: (progress: Progress) => void;
  /** Hears each reason why the rows may not be all there is. */
  onGap: (message: string) => void;
}

/**
 * Every row of a view, a page at a time, with ties in its order broken by the key where the API can.
 * `shown` are the columns of the table that the view comes from, where they are not the ones wanted.
 */
export async function* readAll(
  source: CollectionReader,
  view: Scope,
  observer: ReadOptions,
  shown = view.columns,
): AsyncGenerator<Row[]> {
  const { model } = source;
  const { filters, search, sort } = splitView(model, source.collection, view).local;
  const collection = withColumns(model, source.collection, [...shown, ...sort.map(({ field }) => field)]);
  // A search that the API cannot do looks in the table's columns, and must find here what it found there.
  const searched = [...shown, ...collection.key, ...filteredFields(filters)];
  const table = { ...collection, fields: collection.fields.filter(({ name }) => searched.includes(name)) };
  const columns = search ? [...view.columns, ...shown] : view.columns;

  const unsorted: Row[] = [];
  for await (const page of pagesOf(source, { ...view, columns }, observer)) {
    const rows = refineRows(table, page, { filters, search });
    if (sort.length === 0) yield rows;
    else for (const row of rows) unsorted.push(row);
  }

  const sorted = refineRows(collection, unsorted, { sort });
  for (let start = 0; start < sorted.length; start += PAGE_SIZE) yield sorted.slice(start, start + PAGE_SIZE);
}

async function* pagesOf(
  source: CollectionReader,
  view: View,
  { onProgress, onGap, pageSize }: ReadOptions,
): AsyncGenerator<Row[]> {
  const reader = new PageReader(source, pageSize);
  const first = await reader.first(view);
  const byKey = await pagesByKey(source, reader, view, first);
  const total = totalOf(first);
  const told = new Set<string>();
  const census = new Census(source);
  let pagesWithRows = 0;
  for await (const page of byKey ?? reader.from(view, first)) {
    census.add(page, !byKey);
    if (page.rows.length > 0) pagesWithRows++;
    for (const gap of gapsIn(page)) {
      if (!told.has(gap)) onGap(gap);
      told.add(gap);
    }
    onProgress?.({ done: census.rows, total });
    yield page.rows;
  }

  if (census.withheld > 0) onGap(`The server withheld ${counted(census.withheld, 'row')}.`);
  if (
    total === null &&
    mayBeCapped(listSourceOf(source.model, source.collection, view).list.paging, census.size)
  )
    onGap(
      `The list stopped at ${counted(census.size, 'row')}, which may be the server’s limit, and it has no paging.`,
    );
  const canShift = !byKey && pagesWithRows > 1 && told.size === 0 && !isSteady(source, view);
  if (canShift && (await recount(source, view)).census.sum !== census.sum) onGap(SHIFTED);
  else if (
    total !== null &&
    census.size !== total &&
    (told.size > 0 || pagesWithRows < 2 || !(await isChanging(source, view, total)))
  )
    onGap(`The server counted ${counted(total, 'row')} but gave ${grouped(census.rows)}.`);
}

function* gapsIn({ absent, stalled, failedColumns }: Page): Iterable<string> {
  if (absent) yield 'The server gave null instead of a page of rows.';
  if (stalled) yield 'The server began to repeat its pages, so later rows could not be reached.';
  for (const { field, message, isPartial } of failedColumns)
    yield `The column ${field} could not be read${isPartial ? ' whole' : ''}: ${message}`;
}
