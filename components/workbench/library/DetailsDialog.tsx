import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { FailureNotice } from '@/components/feedback/FailureNotice';
import { Labelled } from '@/components/ui/Labelled';
import { NativeSelect, TextArea, TextInput } from '@/components/ui/TextInput';
import { type Folder, isOperation, type SavedOperation } from '@/lib/features/workbench/library';
import { FormDialog } from '../state/FormDialog';

interface Props<Item> {
  title: string;
  item: Item;
  folders: Folder[];
  /** The dialog stays open if this fails, so that nothing typed is lost. */
  onSave: (item: Item) => Promise<void>;
  onClose: () => void;
}

/** The name, notes and place of a saved operation or a folder. */
export function DetailsDialog<Item extends Folder>(props: Props<Item>): ReactElement {
  const { title, folders, onSave, onClose } = props;
  const [item, setItem] = useState(props.item);
  const edit = (changes: Partial<SavedOperation>): void => setItem({ ...item, ...changes });
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => onSave({ ...item, name: item.name.trim() }),
    onSuccess: onClose,
  });

  return (
    <FormDialog
      {...{ title, onClose }}
      verb="Save"
      canSubmit={item.name.trim() !== '' && !isPending}
      onSubmit={mutate}
    >
      <Labelled label="Name">
        {(control) => (
          <TextInput
            {...control}
            autoFocus
            value={item.name}
            onChange={(event) => edit({ name: event.target.value })}
          />
        )}
      </Labelled>
      {isOperation(item) && folders.length > 0 && (
        <Labelled label="Folder">
          {(control) => (
            <NativeSelect
              {...control}
              value={item.folderId ?? ''}
              onChange={(event) => edit({ folderId: event.target.value || null })}
            >
              <option value="">None</option>
              {folders.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </NativeSelect>
          )}
        </Labelled>
      )}
      <Labelled label="Notes" hint="Markdown">
        {(control) => (
          <TextArea
            {...control}
            rows={5}
            value={item.notes}
            onChange={(event) => edit({ notes: event.target.value })}
          />
        )}
      </Labelled>
      {error && <FailureNotice error={error} />}
    </FormDialog>
  );
}
