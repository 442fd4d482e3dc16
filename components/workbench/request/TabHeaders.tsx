import type { ReactElement } from 'react';
import { useAsk } from '@/components/feedback/Prompts';
import { HeadersEditor } from '@/components/hosts/HeadersEditor';
import { Button } from '@/components/ui/Button';
import { hostHeaderNames } from '@/lib/features/workbench/hostHeaderNames';
import type { QueryTab } from '@/lib/features/workbench/query';
import { headerProblem } from '@/lib/transport/headers';
import styles from '../state/Query.module.css';
import { useWorkbench } from '../state/workbench';
import { HostVariablesDialog } from './HostVariablesDialog';

export function TabHeaders({ tab }: { tab: QueryTab }): ReactElement {
  const { host, state } = useWorkbench();
  const ask = useAsk();
  const inherited = hostHeaderNames(host);
  return (
    <div className={styles.scroller}>
      <HeadersEditor
        headers={tab.query.headers}
        problemOf={headerProblem}
        onChange={(headers) => state.tabs.editQuery(tab.id, { headers })}
      />
      <p className={styles.quiet}>
        {inherited.length > 0 && `These are laid over the host’s: ${inherited.join(', ')}. `}
        Write <code>{'{{name}}'}</code> for one of the{' '}
        <Button
          variant="link"
          onClick={() => ask<void>((close) => <HostVariablesDialog host={host} onClose={close} />)}
        >
          host variables
        </Button>
        .
      </p>
    </div>
  );
}
