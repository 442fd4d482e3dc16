import { Bookmark, Download, FolderPlus, FolderUp, Upload } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Loaded } from '@/components/feedback/Loaded';
import { Button, IconButton } from '@/components/ui/Button';
import { FileButton } from '@/components/ui/FileButton';
import { Markdown } from '@/components/ui/Markdown';
import { Placeholder } from '@/components/ui/Placeholder';
import { SearchInput } from '@/components/ui/SearchInput';
import { SortableArea } from '@/components/ui/SortableArea';
import { holdsWords } from '@/lib/features/workbench/holdsWords';
import { type Folder, isOperation, type Library, moveFor, rowsOf } from '@/lib/features/workbench/library';
import shared from '../state/Query.module.css';
import { useLibrary, useWorkbench } from '../state/workbench';
import styles from './Library.module.css';
import { SavedRow } from './SavedRow';
import { useLibraryActions } from './useLibraryActions';

export default function SavedPanel(): ReactElement {
  return (
    <Loaded query={useLibrary()} label="Opening…">
      {(library) => <OpenedPanel library={library} />}
    </Loaded>
  );
}

function OpenedPanel({ library }: { library: Library }): ReactElement {
  const { tabs } = useWorkbench().state;
  const actions = useLibraryActions(library);
  const [search, setSearch] = useState('');
  const [collapsed, setCollapsed] = useState<(string | null)[]>([]);
  const [chosenId, setChosenId] = useState<string>();

  const all = rowsOf(library);
  const chosen = all.find(({ id }) => id === chosenId);
  const rows = all.filter((row) =>
    search
      ? holdsWords([row.name, row.notes, isOperation(row) ? row.query.document : ''], search)
      : !(isOperation(row) && collapsed.includes(row.folderId)),
  );

  function choose(row: Folder): void {
    setChosenId(row.id);
    if (isOperation(row)) tabs.openSaved(row);
    else
      setCollapsed(
        collapsed.includes(row.id) ? collapsed.filter((id) => id !== row.id) : [...collapsed, row.id],
      );
  }

  function drop(from: number, to: number): void {
    const move = moveFor(rows, from, to);
    if (move) actions.move(move);
  }

  return (
    <>
      <div className={shared.tools}>
        <SearchInput label="Search saved" value={search} onChange={setSearch} />
        <IconButton icon={FolderPlus} label="New folder" onClick={actions.addFolder} />
      </div>
      {rows.length === 0 ? (
        <Placeholder
          icon={search ? undefined : Bookmark}
          text={
            search
              ? 'Nothing matches.'
              : 'Save a tab to keep it here, or import from Postman, Insomnia, Bruno or Altair.'
          }
        />
      ) : (
        <SortableArea
          ids={rows.map(({ id }) => id)}
          labelOf={(id) => rows.find((row) => row.id === id)?.name ?? id}
          onMove={drop}
        >
          <ul className={styles.list}>
            {rows.map((row) => (
              <SavedRow
                key={row.id}
                {...{ row, actions }}
                isChosen={row === chosen}
                isCollapsed={collapsed.includes(row.id)}
                canMove={search === ''}
                onChoose={() => choose(row)}
              />
            ))}
          </ul>
        </SortableArea>
      )}
      {chosen?.notes && (
        <section className={styles.notes} aria-label={`Notes on ${chosen.name}`}>
          <Markdown text={chosen.notes} />
        </section>
      )}
      <footer className={styles.footer}>
        <FileButton
          variant="quiet"
          icon={Upload}
          accept=".json,.yaml,.yml,.bru,.zip,.agc,.agq"
          picks="files"
          onPick={(...files) => actions.importFiles(files)}
        >
          Import
        </FileButton>
        <FileButton
          variant="quiet"
          icon={FolderUp}
          picks="folder"
          aria-label="Import a folder"
          title="Import a folder, such as Bruno’s"
          onPick={(...files) => actions.importFiles(files)}
        />
        <Button variant="quiet" icon={Download} disabled={all.length === 0} onClick={actions.exportAll}>
          Export
        </Button>
      </footer>
    </>
  );
}
