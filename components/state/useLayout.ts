import { useQueryClient } from '@tanstack/react-query';
import { useToasts } from '@/components/feedback/Toasts';
import { call } from '@/lib/extension/messaging/call';
import type { Layout, Workspace } from '@/lib/features/stored/specs/workspace';
import { own } from '@/lib/values/json';
import { useApi } from './Api';
import { queryKeys } from './queryClient';
import { useWorkspace } from './useWorkspace';

const UNARRANGED: Layout = {};

/** How the user has arranged a collection, and a function that changes it. */
export function useLayout(resourceId: string): [Layout, (changes: Layout) => void] {
  return useLayoutOf(useApi().host.id, resourceId);
}

export function useLayoutOf(hostId: string, resourceId: string): [Layout, (changes: Layout) => void] {
  const queryClient = useQueryClient();
  const toasts = useToasts();
  const layout = own(useWorkspace(hostId).data?.layouts, resourceId) ?? UNARRANGED;

  function arrange(changes: Layout): void {
    // Shown at once, rather than after the round trip through storage.
    queryClient.setQueryData<Workspace>(
      queryKeys.workspace(hostId),
      (workspace) =>
        workspace && {
          ...workspace,
          layouts: { ...workspace.layouts, [resourceId]: { ...layout, ...changes } },
        },
    );
    call('workspace.arrange', { hostId, resourceId, layout: changes }).catch(toasts.fail);
  }

  return [layout, arrange];
}
