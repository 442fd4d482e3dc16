import { type ReactElement, useState } from 'react';
import { Labelled } from '@/components/ui/Labelled';
import { TextInput } from '@/components/ui/TextInput';
import { FormDialog } from './state/FormDialog';

export function RenameDialog(props: {
  name: string;
  answer: (name: string | undefined) => void;
}): ReactElement {
  const { answer } = props;
  const [name, setName] = useState(props.name);
  return (
    <FormDialog
      title="Rename the tab"
      verb="Rename"
      onSubmit={() => answer(name.trim())}
      onClose={() => answer(undefined)}
    >
      <Labelled label="Name" hint="Left empty, it follows the operation’s name.">
        {(control) => (
          <TextInput {...control} autoFocus value={name} onChange={(event) => setName(event.target.value)} />
        )}
      </Labelled>
    </FormDialog>
  );
}
