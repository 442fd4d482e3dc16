import { Tabs as Radix } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import styles from './Query.module.css';

interface Props<Name extends string> {
  label: string;
  names: readonly Name[];
  current: Name;
  /** Numbers to show beside the names. */
  counts?: Partial<Record<Name, number>>;
  /** At the other end of the bar. */
  aside?: ReactNode;
  onChange: (name: Name) => void;
  /** The current section. */
  children: ReactNode;
}

/** A pane with a bar of sections to choose from. */
export function Sections<Name extends string>(props: Props<Name>): ReactElement {
  const { label, names, current, counts, aside, onChange, children } = props;
  return (
    <Radix.Root className={styles.pane} value={current} onValueChange={(name) => onChange(name as Name)}>
      <div className={styles.bar}>
        <Radix.List aria-label={label}>
          {names.map((name) => (
            <Radix.Trigger key={name} value={name}>
              {name}
              {Boolean(counts?.[name]) && <small>{counts?.[name]}</small>}
            </Radix.Trigger>
          ))}
        </Radix.List>
        {aside}
      </div>
      <Radix.Content className={styles.pane} value={current} tabIndex={-1}>
        {children}
      </Radix.Content>
    </Radix.Root>
  );
}
