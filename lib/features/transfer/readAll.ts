import { withColumns } from '@/lib/model/relatedColumns';
import type { Collection } from '@/lib/model/types';
import type { Reader } from '@/lib/operations/execute';
import { filteredFields } from '@/lib/operations/filters/filter';
import { splitView } from '@/lib/operations/listSource';
import { loadPage, type Page } from '@/lib/operations/loadPage';
import { refineRows } from '@/lib/operations/localRows';
import type { Row } from '@/lib/operations/rows';
import type { View } from '@/lib/operations/view';
import { counted, grouped } from '@/lib/values/counted';
import { digitsOf } from '@/lib/values/json';

/** A server that allows fewer is asked for fewer. */
export const PAGE_SIZE = 1000;

/** A collection, and the way to read it afresh. */
export interface CollectionReader extends Reader {
  collection: Collection;
}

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

export function totalOf({ total }: Page): number | null {
  return total === null ? null : Number(digitsOf(total));
}

async function* pagesOf(
  { execute, model, collection }: CollectionReader,
  view: View,
  { onProgress, onGap, pageSize = PAGE_SIZE }: ReadOptions,
): AsyncGenerator<Row[]> {
  const paged = { ...view, pageSize };
  const told = new Set<string>();
  let page = await loadPage(execute, model, collection, paged);
  const total = totalOf(page);
  let [done, withheld] = [0, 0];
  for (;;) {
    done += page.rows.length;
    withheld += page.withheld;
    for (const gap of gapsIn(page)) {
      if (!told.has(gap)) onGap(gap);
      told.add(gap);
    }
    onProgress?.({ done, total });
    yield page.rows;
    if (!page.next) break;
    page = await loadPage(execute, model, collection, paged, page.next);
  }

  if (withheld > 0) onGap(`The server withheld ${counted(withheld, 'row')}.`);
  if (total !== null && done + withheld !== total) {
    onGap(`The server counted ${counted(total, 'row')} but gave ${grouped(done)}.`);
  }
}

function* gapsIn({ absent, stalled, failedColumns }: Page): Iterable<string> {
  if (absent) yield 'The server gave null instead of a page of rows.';
  if (stalled) yield 'The server began to repeat its pages, so later rows could not be reached.';
  for (const { field, message, isPartial } of failedColumns)
    yield `The column ${field} could not be read${isPartial ? ' whole' : ''}: ${message}`;
}
