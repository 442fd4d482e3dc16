import { findField } from '@/lib/model/lookup';
import { hasCursors } from '@/lib/model/paging';
import type { Collection } from '@/lib/model/types';
import { rowIdOf } from '@/lib/operations/address';
import { listSourceOf } from '@/lib/operations/listSource';
import { loadPage, type Page } from '@/lib/operations/loadPage';
import { fingerprint } from '@/lib/operations/repeats';
import type { View } from '@/lib/operations/view';
import type { CollectionReader } from './readPages';
import { fittedPages, totalOf } from './readPages';

/** Counts rows, and sums them up in a way that their order does not change. */
export class Census {
  rows = 0;
  withheld = 0;
  sum = 0;
  readonly #source: CollectionReader;

  constructor(source: CollectionReader) {
    this.#source = source;
  }

  get size(): number {
    return this.rows + this.withheld;
  }

  add({ rows, withheld }: Page, sums: boolean): void {
    this.rows += rows.length;
    this.withheld += withheld;
    for (const row of sums ? rows : []) {
      const mark = fingerprint(rowIdOf(this.#source.collection, row) ?? JSON.stringify(row));
      this.sum = (this.sum + Number.parseInt(mark.slice(-9), 36)) % 36 ** 9;
    }
  }
}

/** A cursor in a keyed list's own order stays right while rows come and go. An offset does not. */
export function isSteady({ model, collection }: CollectionReader, view: View): boolean {
  const { list, server } = listSourceOf(model, collection, view);
  return hasCursors(list.paging) && hasSureKey(collection) && server.sort.length === 0;
}

/** Reads the view again, with only the keys where there are any. */
export async function recount(
  source: CollectionReader,
  view: View,
): Promise<{ census: Census; total: number | null }> {
  const census = new Census(source);
  let total: number | null | undefined;
  for await (const page of fittedPages(
    source,
    hasSureKey(source.collection) ? { ...view, columns: [] } : view,
  )) {
    total ??= totalOf(page);
    census.add(page, true);
  }
  return { census, total: total ?? null };
}

/** Whether rows came or went since the server counted `total`, which then says nothing of what was missed. */
export async function isChanging(source: CollectionReader, view: View, total: number): Promise<boolean> {
  const { execute, model, collection } = source;
  if (totalOf(await loadPage(execute, model, collection, { ...view, columns: [], pageSize: 1 })) !== total)
    return true;
  const again = await recount(source, view);
  return again.census.size === again.total;
}

/** An `id` that can be null is only a guess at a key, as in a view. */
function hasSureKey(collection: Collection): boolean {
  return (
    collection.key.length > 0 && collection.key.every((name) => !findField(collection, name)?.type.nullable)
  );
}
