import { useQueryClient } from '@tanstack/react-query';
import { confirmWith, useAsk } from '@/components/feedback/Prompts';
import { useToasts } from '@/components/feedback/Toasts';
import { Dialog } from '@/components/ui/Dialog';
import { download } from '@/components/ui/download';
import { call } from '@/lib/extension/messaging/call';
import { KEYS } from '@/lib/features/stored/keys';
import {
  type Folder,
  isOperation,
  type Library,
  type LibraryMove,
  withMove,
} from '@/lib/features/workbench/library';
import { libraryFileOf, readLibraryFile } from '@/lib/features/workbench/libraryFile';
import { counted } from '@/lib/values/counted';
import { decodeText } from '@/lib/values/decodeText';
import { useWorkbench } from '../state/workbench';
import { DetailsDialog } from './DetailsDialog';

export interface LibraryActions {
  addFolder(): void;
  edit(item: Folder): void;
  move(move: LibraryMove): void;
  remove(item: Folder): void;
  importFile(file: File): void;
  exportAll(): void;
}

export function useLibraryActions(library: Library): LibraryActions {
  const { host } = useWorkbench();
  const queryClient = useQueryClient();
  const ask = useAsk();
  const toasts = useToasts();
  const hostId = host.id;

  function askDetails(title: string, base: Folder): void {
    async function save(item: Folder): Promise<void> {
      const saved = await (isOperation(item) && isOperation(base)
        ? call('library.saveOperation', { hostId, item, base })
        : call('library.saveFolder', { hostId, item, base }));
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

  async function importFile(file: File): Promise<void> {
    const text = decodeText(new Uint8Array(await file.arrayBuffer()));
    const { library: imported, notes } = readLibraryFile(text, host.endpoint);
    await call('library.add', { hostId, ...imported });
    const title = `Imported ${counted(imported.operations.length, 'operation')}`;
    if (notes.length === 0) return toasts.done(title);
    await ask<void>((close) => (
      <Dialog title={title} onClose={close}>
        <p>Not everything could be carried over.</p>
        <ul>
          {notes.map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
      </Dialog>
    ));
  }

  return {
    addFolder: () => askDetails('New folder', { id: crypto.randomUUID(), name: '', notes: '' }),
    edit: (item) => askDetails(`Edit ${item.name}`, item),
    remove: (item) => remove(item).catch(toasts.fail),
    importFile: (file) => importFile(file).catch(toasts.fail),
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
