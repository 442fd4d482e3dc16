import type { ReactElement, ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import styles from './Curation.module.css';

interface Props {
  title: string;
  onApply: () => void;
  /** Goes back to what is inferred. */
  onReset: () => void;
  onClose: () => void;
  children: ReactNode;
}

export function ArrangeDialog({ title, onApply, onReset, onClose, children }: Props): ReactElement {
  const closing = (action: () => void) => (): void => {
    action();
    onClose();
  };
  const actions = (
    <>
      <Button onClick={closing(onReset)}>Reset the order</Button>
      <Button onClick={onClose}>Cancel</Button>
      <Button variant="primary" onClick={closing(onApply)}>
        Apply
      </Button>
    </>
  );
  return (
    <Dialog {...{ title, actions, onClose }}>
      <p className={styles.note}>
        A group gathers what stands below it. Your team gets this with the host’s shared file.
      </p>
      {children}
    </Dialog>
  );
}
