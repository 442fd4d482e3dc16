import { queryOptions, type UseQueryResult, useQuery } from '@tanstack/react-query';
import { call } from '@/lib/extension/messaging/call';
import type { HostList } from '@/lib/session/host/host';
import { queryKeys } from './queryClient';

export const hostsQuery = queryOptions({
  queryKey: queryKeys.hosts(),
  queryFn: () => call('hosts.list', undefined),
});

export function useHosts(): UseQueryResult<HostList> {
  return useQuery(hostsQuery);
}
