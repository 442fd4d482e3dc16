import { type ReactElement, useState } from 'react';
import { blankOf, placeholderOf } from '@/lib/values/formValues';
import type { Value } from '@/lib/values/json';
import { errorOf } from '@/lib/values/placeProblems';
import type { ValueType } from '@/lib/values/valueType';
import styles from './Field.module.css';
import { widgetOf } from './registry';
import { useFields } from './shared/FieldsProvider';

interface Props {
  type: ValueType;
  value: Value | undefined;
  onChange: (value: Value) => void;
  label: string;
  /** Another value of the column, for the wire form when this one is null. */
  like?: Value;
  autoFocus?: boolean;
}

export function isInlineKind(type: ValueType): boolean {
  return widgetOf(type.kind).isInline ?? false;
}

/** An input that fits a table's cell. An Enter or Escape that it uses itself is marked `defaultPrevented`. */
export function InlineInput({ type, value, onChange, label, like, autoFocus }: Props): ReactElement {
  const { types } = useFields();
  const [initial] = useState(value);
  const { Input } = widgetOf(type.kind);
  const error = errorOf(value, type, [], types);
  return (
    <div className={styles.inline} title={error}>
      <Input
        type={type}
        value={value}
        onChange={(edited) => onChange(edited ?? blankOf(type))}
        initial={initial}
        like={initial ?? like}
        blank={blankOf(type)}
        placeholder={placeholderOf(value)}
        control={{ 'aria-label': label, 'aria-invalid': error !== undefined, autoFocus }}
        place=""
        problems={[]}
      />
    </div>
  );
}
