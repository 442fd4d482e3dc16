import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { call } from '@/lib/extension/messaging/call';
import { routes } from '@/lib/features/navigation/routes';
import type { Recent } from '@/lib/features/stored/specs/recents';
import type { OpenRecord } from '@/lib/features/table/viewState';
import { parametersOf, viewStateFrom } from '@/lib/features/table/viewState';
import type { Reference } from '@/lib/values/valueType';

export function useRecent(hostId: string): UseQueryResult<Recent[]> {
  return useQuery({
    queryKey: ['recent', hostId],
    queryFn: () => call('recent.list', { hostId }),
    gcTime: 0,
  });
}

export function noteRecent(hostId: string, recent: Recent): void {
  // A convenience, whose failure must not interrupt what was being opened.
  call('recent.note', { hostId, recent }).catch(console.warn);
}

export function recordRoute(
  hostId: string,
  collectionId: string,
  { key, variant }: Omit<Reference, 'label'>,
): string {
  return routes.data(hostId, collectionId, parametersOf({ record: { key, variant } }));
}

/** Notes a collection, or a record of it, as recent. `record` and `variant` are as they stand in the URL. */
export function useNoteVisit(
  hostId?: string,
  collectionId?: string,
  record?: string | null,
  variant?: string | null,
): void {
  useEffect(() => {
    if (!hostId || !collectionId) return;
    const open = recordFrom(record ?? '', variant ?? '');
    noteRecent(
      hostId,
      open?.key
        ? {
            id: recordRoute(hostId, collectionId, { ...open, key: open.key }),
            record: { collectionId, key: open.key },
          }
        : { id: routes.data(hostId, collectionId) },
    );
  }, [hostId, collectionId, record, variant]);
}

function recordFrom(record: string, variant: string): OpenRecord | undefined {
  try {
    return viewStateFrom(new URLSearchParams({ record, variant })).record;
  } catch {
    // The page itself reports a damaged link.
    return undefined;
  }
}
