import type { ReactElement } from 'react';
import { ConfirmDialog } from '@/components/ui/Dialog';
import { Notice } from '@/components/ui/Notice';
import type { Plan } from '@/lib/operations/plan';
import type { Host } from '@/lib/session/host/host';
import { counted } from '@/lib/values/counted';
import { humanise } from '@/lib/values/humanise';
import styles from './Editing.module.css';
import { OperationText } from './OperationText';

interface Props {
  title: string;
  plans: Pick<Plan, 'kind' | 'operation' | 'later'>[];
  host: Host;
  answer: (isConfirmed: boolean) => void;
}

export function ConfirmWrite({ title, plans, host, answer }: Props): ReactElement {
  const [first] = plans;
  const isDelete = first?.kind === 'delete';
  const verb = `${isDelete ? 'Delete' : 'Write'}${host.production ? ' in production' : ''}`;
  return (
    <ConfirmDialog
      title={title}
      verb={verb}
      danger={isDelete || host.production}
      onConfirm={() => answer(true)}
      onClose={() => answer(false)}
    >
      {host.production && (
        <Notice tone="warning">
          <p>
            <strong>{host.name}</strong> is production.
          </p>
        </Notice>
      )}
      {isDelete && <p>A copy is kept in Changes, but whatever the server deletes along with it is gone.</p>}
      {first?.later && (
        <p>An update then sets {first.later.map(humanise).join(', ')}, which the create does not take.</p>
      )}
      {first && (
        <details className={styles.details} open={!isDelete}>
          <summary>
            {plans.length === 1 ? 'The mutation' : `The first of ${counted(plans.length, 'mutation')}`}
          </summary>
          <OperationText operation={first.operation} canOpen={false} />
        </details>
      )}
    </ConfirmDialog>
  );
}
