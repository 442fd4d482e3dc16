import { type ReactElement, useId } from 'react';
import { NativeSelect } from '@/components/ui/TextInput';
import { humanise } from '@/lib/values/humanise';
import styles from './Transfer.module.css';

interface Props {
  label: string;
  /** What is matched by when no field is chosen. */
  otherwise: string;
  fields: string[];
  value: string | undefined;
  onChange: (field: string | undefined) => void;
}

export function MatchChoice({ label, otherwise, fields, value = '', onChange }: Props): ReactElement {
  const id = useId();
  return (
    <div className={styles.match}>
      <label htmlFor={id}>{label}</label>
      <NativeSelect id={id} value={value} onChange={({ target }) => onChange(target.value || undefined)}>
        <option value="">{otherwise}</option>
        {fields.map((name) => (
          <option key={name} value={name}>
            {humanise(name)}
          </option>
        ))}
      </NativeSelect>
    </div>
  );
}
