import { findCollection } from '@/lib/model/lookup';
import type { Collection, Model } from '@/lib/model/types';
import { digitsOf } from '@/lib/values/json';
import type { Reference } from '@/lib/values/valueType';
import { type Execute, ReadFailure } from './execute';
import { relationOf, splitView } from './listSource';
import { loadPage, type Page } from './loadPage';
import { loadPageAhead } from './loadPageAhead';
import { refineRows } from './localRows';
import { type Row, referenceTo } from './rows';
import type { Parent, Position, View } from './view';

/** Beyond this a relation counts as partly loaded, so it is never replaced. */
const MAX_RELATED = 10_000;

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

export async function loadAllRelated(execute: Execute, model: Model, parent: Parent): Promise<RelatedList> {
  const collection = relatedCollection(model, parent);
  const view = { columns: labelColumns(collection), parent };
  const references: Reference[] = [];
  let isWhole = true;
  let page: Page | undefined;
  do {
    page = await loadPage(execute, model, collection, view, page?.next);
    const found = page.rows.flatMap((row) => referenceTo(collection, row) ?? []);
    isWhole &&= found.length === page.rows.length && page.withheld === 0 && !page.stalled && !page.absent;
    references.push(...found);
  } while (page.next && references.length < MAX_RELATED);
  const matchesTotal = page.total === null || digitsOf(page.total) === String(references.length);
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
  const id = relationOf(model, parent).relation.collection;
  const collection = findCollection(model, id);
  if (!collection) throw new ReadFailure(`The schema has no collection ${id}.`);
  return collection;
}

function searchView(collection: Collection, search: string): View {
  return { columns: labelColumns(collection), search };
}

function matchesAmong(rows: Row[], model: Model, collection: Collection, view: View): Reference[] {
  const matches = refineRows(collection, rows, splitView(model, collection, view).local);
  return matches.flatMap((row) => referenceTo(collection, row) ?? []);
}

function labelColumns({ labelField }: Collection): string[] {
  return labelField ? [labelField] : [];
}
