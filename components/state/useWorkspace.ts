import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { call } from '@/lib/extension/messaging/call';
import type { Workspace } from '@/lib/features/stored/specs/workspace';
import { queryKeys } from './queryClient';

export function useWorkspace(hostId: string): UseQueryResult<Workspace> {
  return useQuery({
    queryKey: queryKeys.workspace(hostId),
    queryFn: () => call('workspace.read', { hostId }),
  });
}
