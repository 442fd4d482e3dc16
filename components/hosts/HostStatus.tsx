import type { ReactElement } from 'react';
import { Badge } from '@/components/ui/Badge';
import type { Host, HostState } from '@/lib/session/host/host';
import { describeAge } from '@/lib/values/describeAge';
import styles from './HostStatus.module.css';

type Named = Pick<Host, 'name' | 'colour' | 'readOnly' | 'production'>;

export function HostName({ host }: { host: Named }): ReactElement {
  return (
    <span className={styles.name}>
      <span className={styles.swatch} data-colour={host.colour} />
      <span>{host.name}</span>
    </span>
  );
}

export function HostMarks({ host }: { host: Named }): ReactElement {
  return (
    <>
      {host.production && <Badge tone="danger">Production</Badge>}
      {host.readOnly && <Badge tone="info">Read-only</Badge>}
    </>
  );
}

/** How the last request went, and when. */
export function LastContact({ state }: { state: HostState | undefined }): ReactElement {
  if (!state) return <span className={styles.contact}>not checked yet</span>;
  if (!state.reached && state.lacksSecrets) {
    return (
      <span className={styles.contact} data-tone="warning">
        needs its secrets again
      </span>
    );
  }
  return (
    <span className={styles.contact} data-tone={state.reached ? 'success' : 'danger'}>
      {state.reached ? `${Math.round(state.latencyMs)} ms` : state.kind}, {describeAge(state.at)}
    </span>
  );
}

export function HostStatus({ host, state }: { host: Named; state: HostState | undefined }): ReactElement {
  return (
    <>
      <HostName host={host} />
      <HostMarks host={host} />
      <LastContact state={state} />
    </>
  );
}
