import type { Call } from '@/lib/model/callTypes';
import { isCollection } from '@/lib/model/lookup';
import type { Publishing, StatusField } from '@/lib/model/publishing';
import { publishingColumns, publishingOf } from '@/lib/model/publishing';
import type { Getter } from '@/lib/model/readTypes';
import type { Collection, Model, Resource } from '@/lib/model/types';
import { own } from '@/lib/values/json';
import type { AddressedRow, Variant } from './address';
import { collectionAt, resourceAt, rowIdOf } from './address';
import type { Reader } from './execute';
import { unlessUnreadable } from './execute';
import { splitView } from './listSource';
import type { Page } from './loadPage';
import { loadPage } from './loadPage';
import { loadRecord } from './loadRecord';
import type { Row } from './rows';
import type { Filter } from './view';

/** `changed` is published, with a newer draft. */
export type PublicationState = 'draft' | 'published' | 'changed';

/** The state of a record that was read as a draft. Undefined where it has none, as when it is archived. */
export async function loadState(
  reader: Reader,
  { address, row }: AddressedRow,
): Promise<PublicationState | undefined> {
  const resource = resourceAt(reader.model, address);
  const publishing = publishingOf(reader.model, resource);
  if (!publishing) return undefined;
  if (!needsLiveVersion(resource, publishing, row)) return ownStateOf(reader, resource, publishing, row);
  const options = { known: row, fields: publishingColumns(publishing) };
  const live = await loadRecord({ ...reader, model: atLiveStage(reader.model, resource) }, address, options);
  return stateBeside(live.row, publishing, row);
}

/** The states of a page's rows, where they have two versions and the list can be asked for their keys. */
export async function loadStates(
  { execute, model }: Reader,
  collection: Collection,
  rows: Row[],
  variant: Variant,
): Promise<(PublicationState | undefined)[]> {
  const publishing = publishingOf(model, collection);
  const [key = '', another] = collection.key;
  if (!publishing?.stage || another) return [];
  const asked = rows.filter((row) => needsLiveVersion(collection, publishing, row));
  const filters: Filter[] = [
    { field: key, operator: 'in', value: asked.map((row) => own(row, key) ?? null) },
  ];
  const view = {
    filters,
    columns: publishingColumns(publishing),
    arguments: variant,
    pageSize: asked.length,
  };

  const live = new Map<string | null, Row>();
  if (asked.length > 0) {
    if (splitView(model, collection, view).local.filters.length > 0) return [];
    const liveModel = atLiveStage(model, collection);
    const published = collectionAt(liveModel, { collection: collection.id });
    let page: Page | undefined;
    do {
      page = await loadPage(execute, liveModel, published, view, page?.next);
      for (const row of page.rows) live.set(rowIdOf(collection, row), row);
    } while (page.next && live.size < asked.length);
  }
  return rows.map((row) => {
    if (asked.includes(row)) return stateBeside(live.get(rowIdOf(collection, row)) ?? null, publishing, row);
    return publishing.status && 'published';
  });
}

function needsLiveVersion(
  { update }: Resource,
  { stage, status, publishedAt }: Publishing,
  row: Row,
): boolean {
  if (!stage) return false;
  if (status) return !hasStatus(row, status, 'live');
  // Strapi has the argument on every type. One without drafts gives its published record either way.
  return !(update?.savesDraft && publishedAt && own(row, publishedAt));
}

async function ownStateOf(
  reader: Reader,
  resource: Resource,
  { stage, status, publishedAt = '' }: Publishing,
  row: Row,
): Promise<PublicationState | undefined> {
  if (!status) return stage ? undefined : own(row, publishedAt) ? 'published' : 'draft';
  if (hasStatus(row, status, 'live')) return 'published';
  if (!hasStatus(row, status, 'draft')) return undefined;
  return !status.isGuess || (await isAnyPublished(reader, resource, status)) ? 'draft' : undefined;
}

/** An invoice can be a draft too, and is never published. */
async function isAnyPublished(
  { execute, model }: Reader,
  resource: Resource,
  status: StatusField,
): Promise<boolean> {
  if (!isCollection(resource)) return false;
  const filters: Filter[] = [{ field: status.name, operator: 'equals', value: status.live }];
  const page = await loadPage(execute, model, resource, { filters, columns: [status.name] }).catch(
    unlessUnreadable,
  );
  return page?.rows.some((row) => own(row, status.name) === status.live) ?? false;
}

function stateBeside(live: Row | null, { status, updatedAt = '' }: Publishing, draft: Row): PublicationState {
  if (!live || (status && !hasStatus(live, status, 'live'))) return 'draft';
  const [drafted = 0, published = 0] = [draft, live].map((row) => Date.parse(`${own(row, updatedAt)}`));
  return status || drafted > published ? 'changed' : 'published';
}

/** WordPress gives `publish` and takes `PUBLISH`. */
function hasStatus(row: Row, status: StatusField, which: 'draft' | 'live'): boolean {
  const value = `${own(row, status.name)}`;
  return status.isGuess ? value === status[which] : value.toLowerCase() === `${status[which]}`.toLowerCase();
}

/** The model in which one resource reads its published versions. */
function atLiveStage(model: Model, { id, stage }: Resource): Model {
  const live = <T extends { call: Call }>({ call, ...rest }: T): T =>
    ({
      ...rest,
      call: stage ? { ...call, constants: { ...call.constants, [stage.argument]: stage.live } } : call,
    }) as T;
  // A getter that cannot be told the stage would pass the draft off as published.
  const takesStage = ({ call }: Getter): boolean => Object.hasOwn(call.arguments, stage?.argument ?? '');
  return {
    ...model,
    collections: model.collections.map((one) =>
      one.id === id
        ? {
            ...one,
            list: live(one.list),
            getters: one.getters.filter(takesStage).map(live),
            count: undefined,
          }
        : one,
    ),
    singletons: model.singletons.map((one) => (one.id === id ? { ...one, get: live(one.get) } : one)),
  };
}
