import { useMutation } from '@tanstack/react-query';
import { type ReactElement, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { Checkbox } from '@/components/ui/Checkbox';
import { Labelled } from '@/components/ui/Labelled';
import { Cluster } from '@/components/ui/Page';
import { MaskedInput, TextInput } from '@/components/ui/TextInput';
import { call } from '@/lib/extension/messaging/call';
import type { HostVariable } from '@/lib/features/workbench/query';
import styles from '../state/Query.module.css';
import own from './Request.module.css';

const BLANK: HostVariable = { name: '', value: '', secret: false };

interface Props {
  hostId: string;
  /** Undefined for a new one. */
  edited: HostVariable | undefined;
  onDone: () => void;
}

export function VariableForm({ hostId, edited, onDone }: Props): ReactElement {
  const [variable, setVariable] = useState(edited ?? BLANK);
  const edit = (changes: Partial<HostVariable>): void => setVariable({ ...variable, ...changes });
  const { mutate, error } = useMutation({
    mutationFn: (removed?: HostVariable) =>
      removed
        ? call('queryVariables.remove', { hostId, name: removed.name })
        : call('queryVariables.set', { hostId, variable, replaces: edited?.name }),
    onSuccess() {
      setVariable(BLANK);
      onDone();
    },
  });
  const ValueInput = variable.secret ? MaskedInput : TextInput;

  return (
    <form
      className={styles.stack}
      onSubmit={(event) => {
        event.preventDefault();
        mutate(undefined);
      }}
    >
      <div className={own.pair}>
        <Labelled label="Name" error={error?.message}>
          {(control) => (
            <TextInput
              {...control}
              autoFocus
              value={variable.name}
              onChange={(event) => edit({ name: event.target.value.trim() })}
            />
          )}
        </Labelled>
        <Labelled label="Value">
          {(control) => (
            <ValueInput
              {...control}
              placeholder={variable.value === null && variable.secret ? 'Unchanged' : undefined}
              value={variable.value ?? ''}
              onChange={(event) => edit({ value: event.target.value })}
            />
          )}
        </Labelled>
      </div>
      <Checkbox
        label="Secret"
        hint="Kept like the host’s credentials, and out of history, exports and copied commands."
        checked={variable.secret}
        onChange={(secret) => edit({ secret })}
      />
      <Cluster>
        <Button type="submit" variant="primary">
          {edited ? 'Save the variable' : 'Add the variable'}
        </Button>
        {edited && <Button onClick={onDone}>Cancel</Button>}
        {edited && (
          <Button variant="danger" onClick={() => mutate(edited)}>
            Remove it
          </Button>
        )}
      </Cluster>
    </form>
  );
}
