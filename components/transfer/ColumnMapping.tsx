import { ArrowRight } from 'lucide-react';
import { type ReactElement, useId, useState } from 'react';
import { NativeSelect } from '@/components/ui/TextInput';
import type { Mapping } from '@/lib/features/transfer/import/mapping';
import type { Sheet } from '@/lib/features/transfer/read/sheet';
import { counted } from '@/lib/values/counted';
import { humanise } from '@/lib/values/humanise';
import styles from './Transfer.module.css';

interface Props {
  /** The names of the fields, or the places of the variables. */
  targets: string[];
  areVariables?: boolean;
  sheet: Sheet;
  mapping: Mapping;
  onChange: (mapping: Mapping) => void;
}

/** Which field each column stands for. It starts open if a column has matched none. */
export function ColumnMapping({ targets, areVariables, sheet, mapping, onChange }: Props): ReactElement {
  const id = useId();
  const [startsOpen] = useState(mapping.includes(undefined));
  const columns = [...sheet.headers.entries()].filter(([, header]) => header !== '');
  const options = targets.map((name) => (
    <option key={name} value={name}>
      {areVariables ? `$${name}` : humanise(name)}
    </option>
  ));

  return (
    <details className={styles.mapping} open={startsOpen}>
      <summary>
        {counted(sheet.rows.length, 'row')}, with {mapping.filter(Boolean).length} of{' '}
        {counted(columns.length, 'column')} matched to {areVariables ? 'variables' : 'fields'}
      </summary>
      <div>
        {columns.map(([index, header]) => (
          <div key={index}>
            <label htmlFor={`${id}-${index}`} title={header}>
              {header}
            </label>
            <ArrowRight size={12} aria-hidden />
            <NativeSelect
              id={`${id}-${index}`}
              value={mapping[index] ?? ''}
              onChange={({ target }) => onChange(mapping.with(index, target.value || null))}
            >
              <option value="">{areVariables ? 'Not sent' : 'Not imported'}</option>
              {options}
            </NativeSelect>
          </div>
        ))}
      </div>
    </details>
  );
}
