import { useSyncExternalStore } from 'react';
import { useToasts } from '@/components/feedback/Toasts';
import { useApi } from '@/components/state/Api';
import type { StagedEdits } from '@/lib/features/grid/StagedEdits';
import type { StagedRow } from '@/lib/features/grid/stagedRow';
import { storedEdits } from './storedEdits';

export function useStagedEdits(collectionId: string): {
  edits: StagedEdits;
  staged: ReadonlyMap<string, StagedRow>;
} {
  const { id: hostId, endpoint } = useApi().host;
  const toasts = useToasts();
  const edits = storedEdits({ hostId, endpoint, collectionId }, (error) =>
    toasts.failWith('The table’s unsaved edits could not be kept, and would not outlast a reload.', error),
  );
  return { edits, staged: useSyncExternalStore(edits.subscribe, edits.getRows) };
}
