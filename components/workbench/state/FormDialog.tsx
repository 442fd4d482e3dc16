import { type ReactElement, type ReactNode, useId } from 'react';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import styles from './Query.module.css';

interface Props {
  title: string;
  /** What the submitting button says. */
  verb: string;
  canSubmit?: boolean;
  wide?: boolean;
  onSubmit: () => void;
  onClose: () => void;
  children: ReactNode;
}

/** A dialog that Enter submits. */
export function FormDialog({ verb, canSubmit = true, onSubmit, children, ...dialog }: Props): ReactElement {
  const id = useId();
  const actions = (
    <>
      <Button onClick={dialog.onClose}>Cancel</Button>
      <Button type="submit" form={id} variant="primary" disabled={!canSubmit}>
        {verb}
      </Button>
    </>
  );
  return (
    <Dialog actions={actions} {...dialog}>
      <form
        id={id}
        className={styles.stack}
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit();
        }}
      >
        {children}
      </form>
    </Dialog>
  );
}
