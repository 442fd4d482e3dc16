import clsx from 'clsx';
import { Search } from 'lucide-react';
import type { ComponentProps, KeyboardEvent, ReactElement, ReactNode } from 'react';
import styles from './SearchInput.module.css';
import { TextInput } from './TextInput';

interface Props extends Omit<ComponentProps<'input'>, 'onChange'> {
  label: string;
  value: string;
  /** Shown while it is empty, such as its shortcut. */
  hint?: ReactNode;
  onChange: (value: string) => void;
}

export function SearchInput({ label, hint, className, onChange, onKeyDown, ...input }: Props): ReactElement {
  /** Escape clears a search, and must not also stop a run or close a record. */
  function onKey(event: KeyboardEvent<HTMLInputElement>): void {
    onKeyDown?.(event);
    if (event.key !== 'Escape' || input.value === '') return;
    event.preventDefault();
    onChange('');
  }

  return (
    <span className={clsx(styles.search, className)}>
      <Search size={14} aria-hidden />
      <TextInput
        type="search"
        aria-label={label}
        placeholder={label}
        onChange={(event) => onChange(event.target.value)}
        onKeyDown={onKey}
        {...input}
      />
      {input.value === '' && <span aria-hidden>{hint}</span>}
    </span>
  );
}
