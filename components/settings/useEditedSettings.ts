import { type UseQueryResult, useMutation, useQuery, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { useToasts } from '@/components/feedback/Toasts';
import { call } from '@/lib/extension/messaging/call';
import { readSnapshot } from '@/lib/extension/storage/snapshot';
import type { Settings } from '@/lib/features/settings/settings';
import { KEYS } from '@/lib/features/stored/keys';

export interface EditedSettings {
  settings: Settings;
  change(changes: Partial<Settings>): void;
}

const QUERY_KEY = [KEYS.snapshot, 'settings'];

export function useStoredSettings(): UseQueryResult<Settings> {
  return useQuery({ queryKey: QUERY_KEY, queryFn: async () => (await readSnapshot()).settings });
}

/** The settings, with this page's changes shown at once and stored in the order that they were made. */
export function useEditedSettings(stored: Settings): EditedSettings {
  const queryClient = useQueryClient();
  const toasts = useToasts();
  const [unsaved, setUnsaved] = useState<Partial<Settings>>({});
  const { mutate } = useMutation({
    scope: { id: KEYS.settings },
    async mutationFn(changes: Partial<Settings>) {
      await call('settings.change', changes);
      queryClient.setQueryData(QUERY_KEY, (await readSnapshot()).settings);
    },
    onError: toasts.fail,
  });

  return {
    settings: { ...stored, ...unsaved },
    change(changes) {
      setUnsaved((earlier) => ({ ...earlier, ...changes }));
      // Called for the latest change alone, by when the others are stored too.
      mutate(changes, { onSettled: () => setUnsaved({}) });
    },
  };
}
