import type { ReactElement, ReactNode, Ref } from 'react';
import styles from './Group.module.css';
import type { Control } from './widget';

interface Props {
  ref?: Ref<HTMLFieldSetElement>;
  control: Control;
  isBoxed?: boolean;
  children: ReactNode;
}

/** The inputs of a list or an object, named as one. It can take the focus when a button inside it goes. */
export function Group({ ref, control, isBoxed, children }: Props): ReactElement {
  return (
    <fieldset
      ref={ref}
      id={control.id}
      className={isBoxed ? styles.boxed : styles.group}
      tabIndex={-1}
      aria-label={control['aria-label']}
      aria-describedby={control['aria-describedby']}
      aria-invalid={control['aria-invalid'] || undefined}
      disabled={control.disabled}
    >
      {children}
    </fieldset>
  );
}

/** A group's buttons, beside a word on what it holds when it holds nothing. */
export function GroupFooter({ note, children }: { note?: string; children: ReactNode }): ReactElement {
  return (
    <div className={styles.footer}>
      {children}
      {note && <span>{note}</span>}
    </div>
  );
}
