import type { ReactElement } from 'react';
import { Button } from '@/components/ui/Button';
import { Labelled } from '@/components/ui/Labelled';
import { NativeSelect, TextArea, TextInput } from '@/components/ui/TextInput';
import { usualPayloadText } from '@/lib/features/workbench/hostHeaderNames';
import type { Query, QueryTab } from '@/lib/features/workbench/query';
import { mayUseSocket, PROTOCOLS, type Protocol } from '@/lib/transport/types';
import styles from '../state/Query.module.css';
import { useWorkbench } from '../state/workbench';
import own from './Request.module.css';

const PROTOCOL_NAMES: Record<Protocol, string> = {
  auto: 'Automatic',
  websocket: 'WebSocket',
  sse: 'SSE',
  multipart: 'Multipart HTTP',
};

export function SubscriptionSettings({ tab: { id, query } }: { tab: QueryTab }): ReactElement {
  const { host, state } = useWorkbench();
  const edit = (changes: Partial<Query>): void => state.tabs.editQuery(id, changes);
  const payload = query.payload ?? usualPayloadText(host, query);
  const reset = query.payload !== null && (
    <Button variant="link" onClick={() => edit({ payload: null })}>
      Reset
    </Button>
  );

  return (
    <div className={styles.scroller}>
      <div className={own.pair}>
        <Labelled label="Protocol">
          {(control) => (
            <NativeSelect
              {...control}
              value={query.protocol}
              onChange={(event) => edit({ protocol: event.target.value as Protocol })}
            >
              {PROTOCOLS.map((protocol) => (
                <option key={protocol} value={protocol}>
                  {PROTOCOL_NAMES[protocol]}
                </option>
              ))}
            </NativeSelect>
          )}
        </Labelled>
        <Labelled label="Path">
          {(control) => (
            <TextInput
              {...control}
              placeholder={new URL(host.endpoint).pathname}
              value={query.path}
              onChange={(event) => edit({ path: event.target.value })}
            />
          )}
        </Labelled>
      </div>
      {mayUseSocket(query.protocol) && (
        <Labelled
          label="Connection payload"
          aside={reset}
          hint="Many servers read a socket’s credentials here, and not in its headers, so they travel in both."
        >
          {(control) => (
            <TextArea
              {...control}
              className={styles.code}
              rows={Math.max(3, payload.split('\n').length)}
              value={payload}
              onChange={(event) => edit({ payload: event.target.value })}
            />
          )}
        </Labelled>
      )}
    </div>
  );
}
