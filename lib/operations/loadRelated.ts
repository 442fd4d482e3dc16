import type { Collection, Model } from '@/lib/model/types';
import { digitsOf } from '@/lib/values/json';
import type { Reference } from '@/lib/values/valueType';
import { collectionAt, rowIdOf } from './address';
import type { Execute, Reader } from './execute';
import { listSourceOf, relationOf, splitView } from './listSource';
import { loadPage, type Page } from './loadPage';
import { loadPageAhead } from './loadPageAhead';
import { refineRows } from './localRows';
import { mayBeCapped } from './paging';
import type { Position } from './position';
import { labelColumns } from './recordLabel';
import { type Row, referenceTo } from './rows';
import type { Parent, View } from './view';

/** Beyond this a relation counts as partly loaded, so it is never replaced. */
const MAX_RELATED = 10_000;
const RELATED_PAGE_SIZE = 100;

/** The records of a to-many relation, and whether that is surely all of them. */
export interface RelatedList {
  references: Reference[];
  complete: boolean;
}

/** A page of the rows that are related to a record. They belong to the relation's collection. */
export async function loadRelated(
  execute: Execute,
  model: Model,
  parent: Parent,
  view: View = {},
  position: Position | null = null,
): Promise<Page> {
  return loadPageAhead(execute, model, relatedCollection(model, parent), { ...view, parent }, position);
}

/** Every record of a relation, in the server's own order. It gives up once it has `limit` of them. */
export async function loadAllRelated(
  { execute, model }: Reader,
  parent: Parent,
  limit = MAX_RELATED,
): Promise<RelatedList> {
  const collection = relatedCollection(model, parent);
  const view = { columns: labelColumns(collection), parent, keepsOrder: true, pageSize: RELATED_PAGE_SIZE };
  const references: Reference[] = [];
  const seen = new Set<string | null>();
  let isWhole = true;
  let page: Page | undefined;
  do {
    page = await loadPage(execute, model, collection, view, page?.next);
    const found = page.rows.flatMap((row) => referenceTo(collection, row) ?? []);
    // In no fixed order, a record that comes again on a later page may have taken another's place.
    const ids = page.rows.map((row) => rowIdOf(collection, row));
    isWhole &&=
      found.length === page.rows.length &&
      page.withheld === 0 &&
      !page.stalled &&
      !page.absent &&
      !ids.some((id) => seen.has(id));
    for (const id of ids) seen.add(id);
    references.push(...found);
  } while (page.next && references.length < limit);

  const { length } = references;
  const { paging } = listSourceOf(model, collection, view).list;
  const matchesTotal =
    page.total === null ? !mayBeCapped(paging, length) : digitsOf(page.total) === String(length);
  return { references, complete: isWhole && matchesTotal && !page.next };
}

/** A page of the records that match a text, for a relation picker. It can be empty and still have a next. */
export async function searchRecords(
  execute: Execute,
  model: Model,
  collection: Collection,
  text: string,
  position: Position | null = null,
): Promise<{ references: Reference[]; next: Position | null }> {
  const view = searchView(collection, text);
  const { rows, next } = await loadPageAhead(execute, model, collection, view, position);
  return { references: matchesAmong(rows, model, collection, view), next };
}

/** The first page of them alone, which spares asking whether there are more. */
export async function firstMatches(
  execute: Execute,
  model: Model,
  collection: Collection,
  text: string,
): Promise<Reference[]> {
  const view = searchView(collection, text);
  const { rows } = await loadPage(execute, model, collection, view);
  return matchesAmong(rows, model, collection, view);
}

export function relatedCollection(model: Model, parent: Parent): Collection {
  return collectionAt(model, relationOf(model, parent).relation);
}

function searchView(collection: Collection, search: string): View {
  return { columns: labelColumns(collection), search };
}

function matchesAmong(rows: Row[], model: Model, collection: Collection, view: View): Reference[] {
  const matches = refineRows(collection, rows, splitView(model, collection, view).local);
  return matches.flatMap((row) => referenceTo(collection, row) ?? []);
}
