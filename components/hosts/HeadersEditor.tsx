import { Plus, X } from 'lucide-react';
import { type ReactElement, useId } from 'react';
import { Button, IconButton } from '@/components/ui/Button';
import { Cluster } from '@/components/ui/Page';
import { MaskedInput, TextInput } from '@/components/ui/TextInput';
import type { Header } from '@/lib/transport/headers';
import styles from './HostForm.module.css';

interface Props {
  headers: Header[];
  problemOf: (header: Header) => string | undefined;
  onChange: (headers: Header[]) => void;
}

export function HeadersEditor({ headers, problemOf, onChange }: Props): ReactElement {
  const id = useId();
  return (
    <>
      {headers.map((header, index) => {
        const [name, value] = [header.name.trim(), header.value.trim()];
        const problem = name || value ? problemOf({ name, value }) : undefined;
        const state = { 'aria-invalid': Boolean(problem), 'aria-describedby': problem && `${id}-${index}` };
        const edit = (changes: Partial<Header>): void =>
          onChange(headers.with(index, { ...header, ...changes }));
        return (
          <div key={index} className={styles.header}>
            <TextInput
              aria-label={`Header ${index + 1} name`}
              placeholder="Name"
              autoFocus={!header.name && !header.value}
              value={header.name}
              onChange={(event) => edit({ name: event.target.value })}
              {...state}
            />
            <MaskedInput
              aria-label={`Header ${index + 1} value`}
              placeholder="Value"
              value={header.value}
              onChange={(event) => edit({ value: event.target.value })}
              {...state}
            />
            <IconButton
              icon={X}
              label={`Remove header ${index + 1}`}
              onClick={() => onChange(headers.toSpliced(index, 1))}
            />
            {problem && (
              <p id={`${id}-${index}`} role="alert">
                {problem}
              </p>
            )}
          </div>
        );
      })}
      <Cluster>
        <Button icon={Plus} onClick={() => onChange([...headers, { name: '', value: '' }])}>
          Add a header
        </Button>
      </Cluster>
    </>
  );
}
