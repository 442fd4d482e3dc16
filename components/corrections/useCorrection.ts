import { useQueryClient } from '@tanstack/react-query';
import { useToasts } from '@/components/feedback/Toasts';
import { useApi } from '@/components/state/Api';
import { queryKeys } from '@/components/state/queryClient';
import { useWorkspace } from '@/components/state/useWorkspace';
import { call } from '@/lib/extension/messaging/call';
import type { Workspace } from '@/lib/features/stored/specs/workspace';
import type { Correction } from '@/lib/model/corrections';
import { own } from '@/lib/values/json';

/** Sets members of a collection's correction. One set to undefined goes back to what is inferred; null drops them all. */
export type Correct = (collectionId: string, changes: Correction | null) => void;

export function useCorrection(collectionId: string): Correction {
  return own(useWorkspace(useApi().host.id).data?.corrections, collectionId) ?? {};
}

export function useCorrect(): Correct {
  return useCorrectOn(useApi().host.id);
}

export function useCorrectOn(hostId: string): Correct {
  const queryClient = useQueryClient();
  const toasts = useToasts();
  return (collectionId, changes) => {
    const key = queryKeys.workspace(hostId);
    const workspace = queryClient.getQueryData<Workspace>(key);
    const merged = changes ? { ...own(workspace?.corrections, collectionId), ...changes } : {};
    const correction = Object.fromEntries(Object.entries(merged).filter(([, value]) => value !== undefined));
    // Shown at once, so that a second change builds on the first.
    if (workspace)
      queryClient.setQueryData(key, {
        ...workspace,
        corrections: { ...workspace.corrections, [collectionId]: correction },
      });
    call('workspace.correct', { hostId, collectionId, correction }).catch(toasts.fail);
  };
}
