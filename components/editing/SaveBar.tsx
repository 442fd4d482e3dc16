import { Braces } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useAsk } from '@/components/feedback/Prompts';
import { useApi } from '@/components/state/Api';
import { Button, IconButton } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { CANCELLED, refused, type Writer } from '@/lib/features/editing/writer';
import type { Plan, Refusal } from '@/lib/operations/plan';
import styles from './Form.module.css';
import { OperationText } from './OperationText';
import type { DraftForm } from './useDraft';
import type { Writing } from './useWrite';

interface Props {
  label: string;
  canSave: boolean;
  /** False while it waits for a write that another form began, and that only that one could stop. */
  canCancel?: boolean;
  draft: DraftForm;
  writing: Writing;
  /** Checks the values, and shows what is wrong with them. */
  passes: () => boolean;
  plan: (writer: Writer) => Promise<Plan | Refusal>;
  children?: ReactNode;
}

/** The foot of a form. Its main button submits that form. */
export function SaveBar(props: Props): ReactElement {
  const { label, canSave, canCancel = true, draft, writing, passes, plan, children } = props;
  const { host } = useApi();
  const ask = useAsk();

  function preview(): void {
    if (!passes()) return;
    writing.run(async (writer) => {
      const planned = await plan(writer);
      if (!planned.ok) return refused(planned);
      ask<void>((close) => (
        <Dialog title="What will be sent" wide onClose={close}>
          <OperationText operation={planned.operation} />
        </Dialog>
      ));
      return CANCELLED;
    });
  }

  function discard(): void {
    draft.discard();
    writing.reset();
  }

  return (
    <footer className={styles.bar}>
      {/* Not disabled while it is pending, which would drop the focus. */}
      <Button
        type="submit"
        variant="primary"
        disabled={!canSave || host.readOnly}
        aria-busy={writing.isPending}
      >
        {label}
      </Button>
      {writing.isPending ? (
        <Button disabled={!canCancel} onClick={writing.cancel}>
          Cancel
        </Button>
      ) : (
        <Button disabled={draft.edits.fields.length === 0} onClick={discard}>
          Discard
        </Button>
      )}
      <IconButton icon={Braces} label="Show the mutation" disabled={!canSave} onClick={preview} />
      <span>{children}</span>
    </footer>
  );
}
