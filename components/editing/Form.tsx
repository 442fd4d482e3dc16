import type { FormEvent, ReactElement, ReactNode } from 'react';
import { useShortcut } from '@/components/shortcuts/useShortcut';
import styles from './Form.module.css';
import type { Checks } from './useChecks';

interface Props {
  checks: Checks;
  /** Called when the form is submitted with sound values. */
  onSave: () => void;
  bar: ReactNode;
  children: ReactNode;
}

/** A scrolling form above a fixed bar. */
export function Form({ checks, onSave, bar, children }: Props): ReactElement {
  function submit(event: FormEvent): void {
    event.preventDefault();
    // React passes up the events of a form in a dialog that this one opened.
    if (event.target === event.currentTarget && checks.passes()) onSave();
  }

  // Of two forms side by side, it is the one that has the focus.
  useShortcut('save', () => {
    const focused = document.activeElement?.closest(`form.${styles.form}`);
    (focused ?? checks.form.current)?.querySelector<HTMLElement>(':scope > footer [type="submit"]')?.click();
  });
  return (
    <form ref={checks.form} className={styles.form} onSubmit={submit} noValidate>
      <FormBody>{children}</FormBody>
      {bar}
    </form>
  );
}

export function FormBody({ children }: { children: ReactNode }): ReactElement {
  return <div className={styles.body}>{children}</div>;
}
