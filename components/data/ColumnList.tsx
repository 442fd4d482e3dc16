import { ChevronDown, ChevronRight } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useApi } from '@/components/state/Api';
import { Checkbox } from '@/components/ui/Checkbox';
import { columnsThrough } from '@/lib/model/relatedColumns';
import type { Field } from '@/lib/model/types';
import { humanise } from '@/lib/values/humanise';
import styles from './Columns.module.css';

interface Props {
  /** The names of those that are shown. */
  columns: string[];
  onChange: (columns: string[]) => void;
}

/** A checkbox for each field. A to-one relation unfolds to the fields of its record. */
export function ColumnList({ fields, ...props }: Props & { fields: Field[] }): ReactElement {
  return (
    <>
      {fields.map((field) => (
        <ColumnItem key={field.name} field={field} {...props} />
      ))}
    </>
  );
}

function ColumnItem({ field, columns, onChange }: Props & { field: Field }): ReactElement {
  const { model } = useApi();
  const { name } = field;
  const [isOpen, setIsOpen] = useState(columns.some((shown) => shown.startsWith(`${name}.`)));
  const Chevron = isOpen ? ChevronDown : ChevronRight;
  return (
    <>
      <div className={styles.item}>
        <Checkbox
          label={humanise(name)}
          checked={columns.includes(name)}
          disabled={columns.join() === name}
          onChange={(isShown) =>
            onChange(isShown ? [...columns, name] : columns.filter((shown) => shown !== name))
          }
        />
        {field.reference && (
          <button
            type="button"
            aria-label={`Fields of ${humanise(name)}`}
            aria-expanded={isOpen}
            onClick={() => setIsOpen(!isOpen)}
          >
            <Chevron size={14} aria-hidden />
          </button>
        )}
      </div>
      {isOpen && (
        <div className={styles.nested}>
          <ColumnList fields={columnsThrough(model, field)} {...{ columns, onChange }} />
        </div>
      )}
    </>
  );
}
