import { useQueryClient } from '@tanstack/react-query';
import { confirmWith, useAsk } from '@/components/feedback/Prompts';
import { useToasts } from '@/components/feedback/Toasts';
import { download } from '@/components/ui/download';
import { call } from '@/lib/extension/messaging/call';
import { KEYS } from '@/lib/features/stored/keys';
import {
  type Folder,
  isOperation,
  type Library,
  type LibraryMove,
  type SavedOperation,
  withMove,
} from '@/lib/features/workbench/library';
import { libraryFileOf } from '@/lib/features/workbench/libraryFile';
import { useWorkbench } from '../state/workbench';
import { DetailsDialog } from './DetailsDialog';

export interface LibraryActions {
  addFolder(): void;
  edit(item: Folder): void;
  move(move: LibraryMove): void;
  remove(item: Folder): void;
  importFiles(files: File[]): void;
  runForRows(saved: SavedOperation): void;
  exportAll(): void;
}

export function useLibraryActions(library: Library): LibraryActions {
  const { host, schema, state } = useWorkbench();
  const queryClient = useQueryClient();
  const ask = useAsk();
  const toasts = useToasts();
  const hostId = host.id;

  function askDetails(title: string, base: Folder): void {
    async function save(item: Folder): Promise<void> {
      const saved = await (isOperation(item) && isOperation(base)
        ? call('library.saveOperation', { hostId, item, base })
        : call('library.saveFolder', { hostId, item, base }));
      // A tab that the user has named for itself keeps that name.
      for (const tab of state.tabs.read().tabs)
        if (tab.saved?.id === saved.id && tab.name === base.name)
          state.tabs.edit(tab.id, { name: saved.name });
      if (saved.id !== item.id)
        toasts.warn(`It was changed in another window, so yours was saved as “${saved.name}”.`);
    }
    ask<void>((close) => (
      <DetailsDialog title={title} item={base} folders={library.folders} onSave={save} onClose={close} />
    ));
  }

  async function remove(item: Folder): Promise<void> {
    const body = (
      <p>
        {isOperation(item)
          ? 'Its notes go with it. Any tab that shows it stays open.'
          : 'The operations in it are kept, outside any folder.'}
      </p>
    );
    if (!(await confirmWith(ask, { title: `Delete ${item.name}?`, verb: 'Delete', danger: true, body })))
      return;
    await call('library.remove', { hostId, id: item.id });
  }

  async function importFiles(files: File[]): Promise<void> {
    const { ImportDialog, openImport } = await import('./ImportDialog');
    const opened = await openImport(files, host);
    await ask<void>((close) => <ImportDialog {...opened} onClose={close} />);
  }

  async function runForRows(saved: SavedOperation): Promise<void> {
    const { RunForRows } = await import('../rows/RunForRows');
    await ask<void>((close) => <RunForRows host={host} schema={schema} saved={saved} onClose={close} />);
  }

  return {
    addFolder: () => askDetails('New folder', { id: crypto.randomUUID(), name: '', notes: '' }),
    edit: (item) => askDetails(`Edit ${item.name}`, item),
    remove: (item) => remove(item).catch(toasts.fail),
    importFiles: (files) => importFiles(files).catch(toasts.fail),
    runForRows: (saved) => runForRows(saved).catch(toasts.fail),
    move(move) {
      // Shown at once, or the row would spring back until the worker answered.
      queryClient.setQueryData([KEYS.library(hostId)], withMove(library, move));
      call('library.move', { hostId, ...move }).catch(toasts.fail);
    },
    exportAll() {
      call('library.export', { hostId }).then(
        (exported) => download('graphdeck-operations.json', new Blob([libraryFileOf(exported)])),
        toasts.fail,
      );
    },
  };
}
