import { useAsk } from '@/components/feedback/Prompts';
import { useToasts } from '@/components/feedback/Toasts';
import { useOneAtATime } from '@/components/state/useOneAtATime';
import { call } from '@/lib/extension/messaging/call';
import type { SavedOperation } from '@/lib/features/workbench/library';
import { nameOf, type QueryTab } from '@/lib/features/workbench/query';
import { useWorkbench } from '../state/workbench';
import { DetailsDialog } from './DetailsDialog';

/** Saves a tab over the operation that it came from, or as a new one. */
export function useSave(tab: QueryTab, chosenName: () => string | undefined): () => void {
  const { host, state } = useWorkbench();
  const ask = useAsk();
  const toasts = useToasts();
  const once = useOneAtATime();
  const hostId = host.id;

  async function store(item: SavedOperation, base?: SavedOperation): Promise<void> {
    const { id, name, query, operationName } = await call('library.saveOperation', { hostId, item, base });
    // What was saved names its secrets, and so does the tab, unless it has been typed in since.
    const isUntouched = state.tabs.find(tab.id)?.query === tab.query;
    state.tabs.edit(tab.id, { name, operationName, saved: { id, query }, ...(isUntouched && { query }) });
    if (id === item.id) toasts.done(`Saved ${name}`);
    else toasts.warn(`${item.name} was changed in another window, so yours was saved as “${name}”.`);
  }

  async function save(): Promise<void> {
    const operationName = chosenName();
    const { folders, operations } = await call('library.read', { hostId });
    const stored = operations.find(({ id }) => id === tab.saved?.id);
    if (stored && tab.saved)
      return store({ ...stored, query: tab.query, operationName }, { ...stored, query: tab.saved.query });

    const name = tab.name || operationName || nameOf(tab);
    const item = {
      id: crypto.randomUUID(),
      name,
      notes: '',
      folderId: null,
      query: tab.query,
      operationName,
    };
    await ask<void>((close) => (
      <DetailsDialog title="Save the operation" {...{ item, folders }} onSave={store} onClose={close} />
    ));
  }

  return () => once(() => save().catch(toasts.fail));
}
