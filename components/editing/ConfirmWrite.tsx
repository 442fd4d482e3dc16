import type { ReactElement } from 'react';
import { ConfirmDialog } from '@/components/ui/Dialog';
import { Notice } from '@/components/ui/Notice';
import type { Plan } from '@/lib/operations/plan';
import type { Host } from '@/lib/session/host/host';
import { counted } from '@/lib/values/counted';
import { humanise } from '@/lib/values/humanise';
import styles from './Editing.module.css';
import { OperationText } from './OperationText';

const VERBS: Partial<Record<Plan['kind'], string>> = {
  delete: 'Delete',
  publish: 'Publish',
  unpublish: 'Unpublish',
};

interface Props {
  title: string;
  plans: Pick<Plan, 'kind' | 'operation' | 'later' | 'children'>[];
  host: Host;
  answer: (isConfirmed: boolean) => void;
}

export function ConfirmWrite({ title, plans, host, answer }: Props): ReactElement {
  const [first] = plans;
  const isDelete = first?.kind === 'delete';
  const verb = `${VERBS[first?.kind ?? 'action'] ?? 'Write'}${host.production ? ' in production' : ''}`;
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
      {Object.entries(first?.children ?? {}).map(([name, items]) => (
        <p key={name}>
          It is then given its {humanise(name).toLowerCase()}, by {counted(items.length, 'more mutation')}.
        </p>
      ))}
      {first?.kind === 'publish' && (
        <p>The draft becomes the version that the public sees. Undo cannot take that back.</p>
      )}
      {first && (
        <details className={styles.details} open={!VERBS[first.kind]}>
          <summary>
            {plans.length === 1 ? 'The mutation' : `The first of ${counted(plans.length, 'mutation')}`}
          </summary>
          <OperationText operation={first.operation} canOpen={false} />
        </details>
      )}
    </ConfirmDialog>
  );
}
