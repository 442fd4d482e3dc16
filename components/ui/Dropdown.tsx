import clsx from 'clsx';
import type { ReactElement } from 'react';
import styles from './Dropdown.module.css';
import type { DropdownProps, SelectionProps } from './DropdownProps';
import { onDemand } from './onDemand';

export type { DropdownOption } from './DropdownProps';

const DropdownSelect = onDemand(() => import('./DropdownSelect'));

export const preloadDropdown = DropdownSelect.preload;

interface SingleProps extends DropdownProps {
  value: string | null;
  onChange: (value: string) => void;
  /** When given, the choice can be cleared. */
  onClear?: () => void;
}

/** A searchable choice of one. */
export function Dropdown({ value, onChange, onClear, ...props }: SingleProps): ReactElement {
  return (
    <Selection
      {...props}
      values={value === null ? [] : [value]}
      isClearable={onClear !== undefined}
      onChange={([chosen]) => (chosen === undefined ? onClear?.() : onChange(chosen))}
    />
  );
}

/** A searchable choice of several, shown as chips. */
export function MultiDropdown(props: Omit<SelectionProps, 'isMulti' | 'isClearable'>): ReactElement {
  return <Selection {...props} isMulti />;
}

function Selection(props: SelectionProps): ReactElement {
  return (
    <DropdownSelect
      {...props}
      fallback={<div className={clsx(styles.control, props.className)} aria-busy />}
    />
  );
}
