import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { call } from '@/lib/extension/messaging/call';
import type { Model } from '@/lib/model/types';
import type { Host } from '@/lib/session/host/host';
import { queryKeys } from './queryClient';

/** A host's model, from its stored schema. No request goes to the host. */
export function useModel({ id: hostId, endpoint }: Host): UseQueryResult<Model | null> {
  return useQuery({
    queryKey: queryKeys.model(hostId, endpoint),
    queryFn: ({ signal }) => call('schema.model', { hostId }, { signal }),
  });
}
