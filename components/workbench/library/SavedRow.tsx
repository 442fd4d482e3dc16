import { Ellipsis, FolderClosed, FolderOpen, ListVideo, Pencil, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { PinQueryItems } from '@/components/pins/PinQueryItems';
import { IconButton } from '@/components/ui/Button';
import { Menu, MenuItem } from '@/components/ui/Menu';
import { SortableHandle, useSortableItem } from '@/components/ui/SortableItem';
import { type Folder, isOperation } from '@/lib/features/workbench/library';
import { useWorkbench } from '../state/workbench';
import styles from './Library.module.css';
import type { LibraryActions } from './useLibraryActions';

interface Props {
  row: Folder;
  actions: LibraryActions;
  isChosen: boolean;
  isCollapsed: boolean;
  canMove: boolean;
  onChoose: () => void;
}

export function SavedRow({ row, actions, isChosen, isCollapsed, canMove, onChoose }: Props): ReactElement {
  const { ref, style, handle } = useSortableItem(row.id, !canMove);
  const { host } = useWorkbench();
  const isFolder = !isOperation(row);
  const FolderIcon = isCollapsed ? FolderClosed : FolderOpen;
  return (
    <li
      ref={ref}
      style={style}
      className={styles.saved}
      data-chosen={isChosen}
      data-inside={isOperation(row) && row.folderId !== null}
    >
      <SortableHandle label={row.name} {...handle} />
      <button
        type="button"
        className={styles.name}
        title={row.name}
        aria-expanded={isFolder ? !isCollapsed : undefined}
        onClick={onChoose}
      >
        {isFolder && <FolderIcon size={14} aria-hidden />}
        <span>{row.name}</span>
      </button>
      <Menu
        align="end"
        trigger={<IconButton size="small" icon={Ellipsis} label={`Actions for ${row.name}`} />}
      >
        <MenuItem icon={Pencil} onSelect={() => actions.edit(row)}>
          Edit…
        </MenuItem>
        {isOperation(row) && (
          <MenuItem icon={ListVideo} onSelect={() => actions.runForRows(row)}>
            Run for each row of a file…
          </MenuItem>
        )}
        {isOperation(row) && <PinQueryItems hostId={host.id} saved={row} />}
        <MenuItem icon={Trash2} onSelect={() => actions.remove(row)}>
          Delete…
        </MenuItem>
      </Menu>
    </li>
  );
}
