import { Bookmark, BookmarkCheck } from 'lucide-react';
import { type FormEvent, type ReactElement, useState } from 'react';
import { useToasts } from '@/components/feedback/Toasts';
import { useApi } from '@/components/state/Api';
import { useWorkspace } from '@/components/state/useWorkspace';
import { Button } from '@/components/ui/Button';
import { Labelled } from '@/components/ui/Labelled';
import { Popover } from '@/components/ui/Popover';
import { TextInput } from '@/components/ui/TextInput';
import { call } from '@/lib/extension/messaging/call';
import { parametersOf, type ViewState } from '@/lib/features/table/viewState';
import { isSameValue } from '@/lib/values/json';
import styles from './Data.module.css';

interface Props {
  collectionId: string;
  view: ViewState;
  /** The columns on show, which the view keeps whatever is later done to the collection's own. */
  columns: string[];
}

/** Saves the view under a name. On a view that is saved already, it renames or removes it. */
export function SaveViewButton({ collectionId, view, columns }: Props): ReactElement {
  const { id: hostId } = useApi().host;
  const toasts = useToasts();
  const [name, setName] = useState<string>();
  const parameters = parametersOf({ ...view, columns, record: undefined });
  const views = useWorkspace(hostId).data?.views.filter((saved) => saved.collectionId === collectionId) ?? [];
  const saved = views.find((candidate) =>
    isSameValue({ columns: columns.join(), ...candidate.parameters }, parameters),
  );
  const namesake = views.find((candidate) => candidate !== saved && candidate.name === name?.trim());
  const close = (): void => setName(undefined);

  function save(event: FormEvent): void {
    event.preventDefault();
    const id = (saved ?? namesake)?.id ?? crypto.randomUUID();
    if (name?.trim())
      call('workspace.saveView', { hostId, view: { id, name: name.trim(), collectionId, parameters } }).then(
        close,
        toasts.fail,
      );
  }

  const trigger = <Button icon={saved ? BookmarkCheck : Bookmark}>{saved?.name ?? 'Save view'}</Button>;
  return (
    <Popover
      label="Saved view"
      align="end"
      trigger={trigger}
      open={name !== undefined}
      onOpenChange={(isOpen) => setName(isOpen ? (saved?.name ?? '') : undefined)}
    >
      <form className={styles.popoverForm} onSubmit={save}>
        <Labelled
          label="View name"
          hint={namesake && !saved ? 'This replaces the view of that name.' : 'It is listed in the sidebar.'}
        >
          {(control) => (
            <TextInput {...control} value={name ?? ''} onChange={(event) => setName(event.target.value)} />
          )}
        </Labelled>
        <Button type="submit" variant="primary" disabled={!name?.trim()}>
          {saved ? 'Rename' : 'Save'}
        </Button>
        {saved && (
          <Button
            onClick={() =>
              call('workspace.removeView', { hostId, viewId: saved.id }).then(close, toasts.fail)
            }
          >
            Remove this view
          </Button>
        )}
      </form>
    </Popover>
  );
}
