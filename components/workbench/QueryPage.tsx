import { type ReactElement, useMemo } from 'react';
import { FailureNotice } from '@/components/feedback/FailureNotice';
import { Placeholder } from '@/components/ui/Placeholder';
import { Spinner } from '@/components/ui/Spinner';
import type { Host } from '@/lib/session/host/host';
import { Desk } from './Desk';
import { NotSaved } from './NotSaved';
import styles from './state/Query.module.css';
import { useSchema } from './state/useSchema';
import { useStore, WorkbenchProvider, workbenchStateOf } from './state/workbench';
import { TabStrip } from './TabStrip';
import { useLinkedTab } from './useLinkedTab';

/** The query workbench. It takes typing as soon as its tabs are read, with or without a schema. */
export default function QueryPage({ host }: { host: Host }): ReactElement {
  const state = workbenchStateOf(host.id);
  const schema = useSchema(host).data ?? undefined;
  const workbench = useMemo(() => ({ host, state, schema }), [host, state, schema]);
  const { tabs, activeId, error } = useStore(state.tabs);
  const tab = tabs.find(({ id }) => id === activeId);
  useLinkedTab(host.id, state.tabs);

  return (
    <WorkbenchProvider value={workbench}>
      <title>Query · Graphdeck</title>
      <h1 className="visually-hidden">Query</h1>
      {tab ? (
        <div className={styles.page}>
          <TabStrip />
          <NotSaved />
          <Desk tab={tab} />
        </div>
      ) : (
        <Placeholder>
          {error ? (
            <FailureNotice error={error} onRetry={() => state.tabs.refresh()} />
          ) : (
            <Spinner label="Opening your tabs…" />
          )}
        </Placeholder>
      )}
    </WorkbenchProvider>
  );
}
