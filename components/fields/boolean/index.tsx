import clsx from 'clsx';
import { Check, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Dropdown } from '@/components/ui/Dropdown';
import { choiceProps, clearerOf } from '../shared/choice';
import showStyles from '../shared/Show.module.css';
import { TextCell } from '../shared/TextShow';
import type { InputProps, ValueProps, Widget } from '../shared/widget';
import styles from './Boolean.module.css';

export const widget: Widget<'boolean'> = {
  name: 'Boolean',
  Cell: BooleanCell,
  View: BooleanCell,
  Input: BooleanInput,
  Filter: BooleanFilter,
  width: 100,
  isInline: true,
  isShort: true,
};

const OPTIONS = ['true', 'false'].map((value) => ({ value, label: value }));

function BooleanCell({ type, value }: ValueProps): ReactElement {
  if (typeof value !== 'boolean') return <TextCell type={type} value={value} />;
  return (
    <span className={clsx(showStyles.row, !value && showStyles.muted)}>
      {value ? <Check size={14} className={styles.tick} aria-hidden /> : <X size={14} aria-hidden />}
      {String(value)}
    </span>
  );
}

function BooleanInput({ value, onChange, control, placeholder }: InputProps): ReactElement {
  const isSet = typeof value === 'boolean';

  function markUnset(input: HTMLInputElement | null): void {
    if (input) input.indeterminate = !isSet;
  }

  return (
    <div className={styles.box}>
      <input
        {...control}
        ref={markUnset}
        type="checkbox"
        checked={value === true}
        onChange={() => onChange(value !== true)}
      />
      <span className={clsx(!isSet && styles.unset)}>
        {isSet ? String(value) : (placeholder ?? 'Not set')}
      </span>
    </div>
  );
}

function BooleanFilter(props: InputProps): ReactElement {
  const { value, onChange } = props;
  return (
    <Dropdown
      {...choiceProps(props)}
      options={OPTIONS}
      value={typeof value === 'boolean' ? String(value) : null}
      onChange={(chosen) => onChange(chosen === 'true')}
      onClear={clearerOf(props)}
    />
  );
}
