import { skipToken, useQuery } from '@tanstack/react-query';
import { executeOn } from '@/components/state/executeOn';
import { useSettings } from '@/components/state/Snapshot';
import { useHosts } from '@/components/state/useHosts';
import { call } from '@/lib/extension/messaging/call';
import { findCollection } from '@/lib/model/lookup';
import type { Collection, Model } from '@/lib/model/types';
import { firstMatches } from '@/lib/operations/loadRelated';
import { describeKey } from '@/lib/values/reference';
import { entriesOfHost, entriesOfTypes, generalEntries, type PaletteEntry } from './entries';
import { ranked } from './rank';
import { recordRoute } from './recent';

const MAX_TYPES = 5;
const MAX_RECORDS = 8;

/** Where the palette was opened. */
export interface PaletteContext {
  hostId?: string;
  collectionId?: string;
}

interface Found {
  entries: PaletteEntry[];
  /** All but the types and the records are known. */
  isReady: boolean;
  isSearching: boolean;
  error: Error | null;
}

/** What matches `search`. The host is only asked for records once the typing has `settled`. */
export function useEntries({ hostId, collectionId }: PaletteContext, search: string, settled: string): Found {
  const settings = useSettings();
  const hosts = useHosts();
  const contents = useQuery({
    queryKey: ['palette', hostId],
    queryFn: hostId ? () => contentsOf(hostId) : skipToken,
    gcTime: 0,
  });
  const types = useQuery({
    queryKey: ['palette', hostId, 'types'],
    queryFn: hostId && search ? () => typesOf(hostId) : skipToken,
    gcTime: 0,
  });

  const { model, entries = [], recentIds = [] } = contents.data ?? {};
  const collection = model && collectionId ? findCollection(model, collectionId) : undefined;
  const isSearchable = hostId && model && collection && collection.list.requiredArguments.length === 0;
  const records = useQuery({
    queryKey: ['palette', hostId, collectionId, settled],
    queryFn:
      isSearchable && settled
        ? ({ signal }) => recordsOf(hostId, model, collection, settled, signal)
        : skipToken,
    gcTime: 0,
  });

  const known = [...entries, ...generalEntries(hosts.data?.hosts ?? [], settings)];
  const typesFound = ranked((search && types.data) || [], search, recentIds).slice(0, MAX_TYPES);
  const isSettled = search === settled;
  return {
    // Types and records go last, so that their arrival moves nothing that is about to be chosen.
    entries: [...ranked(known, search, recentIds), ...typesFound, ...((isSettled && records.data) || [])],
    isReady: !hosts.isLoading && !contents.isLoading,
    isSearching: !isSettled || types.isLoading || records.isLoading,
    error: hosts.error ?? contents.error ?? types.error ?? records.error,
  };
}

async function contentsOf(
  hostId: string,
): Promise<{ model: Model | null; entries: PaletteEntry[]; recentIds: string[] }> {
  const [model, { views }, { operations }, recent] = await Promise.all([
    call('schema.model', { hostId }),
    call('workspace.read', { hostId }),
    call('library.read', { hostId }),
    call('recent.list', { hostId }),
  ]);
  return {
    model,
    entries: entriesOfHost(hostId, { model, views, operations }),
    recentIds: recent.map(({ id }) => id),
  };
}

async function typesOf(hostId: string): Promise<PaletteEntry[]> {
  const [text, { readSchema }] = await Promise.all([
    call('schema.text', { hostId }),
    import('@/lib/model/schema/readSchema'),
  ]);
  return text ? entriesOfTypes(hostId, Object.keys(readSchema(await text.text()).schema.getTypeMap())) : [];
}

async function recordsOf(
  hostId: string,
  model: Model,
  collection: Collection,
  text: string,
  signal: AbortSignal,
): Promise<PaletteEntry[]> {
  const references = await firstMatches(executeOn(hostId, { signal }), model, collection, text);
  return references.slice(0, MAX_RECORDS).map((reference) => ({
    id: recordRoute(hostId, collection.id, reference),
    name: reference.label || describeKey(reference),
    kind: collection.singularName,
  }));
}
