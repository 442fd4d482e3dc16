import { Plus, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useConfirm } from '@/components/feedback/Prompts';
import { useToasts } from '@/components/feedback/Toasts';
import { forgetPlace } from '@/components/state/popupPlace';
import { Badge } from '@/components/ui/Badge';
import { Button, ButtonLink, IconButton } from '@/components/ui/Button';
import { PageBody, PageHeader } from '@/components/ui/Page';
import { call } from '@/lib/extension/messaging/call';
import { routes } from '@/lib/features/navigation/routes';
import type { Host, HostList as Hosts } from '@/lib/session/host/host';
import styles from './HostList.module.css';
import { HostStatus } from './HostStatus';

export function HostList({ hosts, activeId, states }: Hosts): ReactElement {
  const confirm = useConfirm();
  const toasts = useToasts();

  async function remove({ id: hostId, name }: Host): Promise<void> {
    const body = (
      <>
        <p>Everything stored for it goes too, and this cannot be undone:</p>
        <ul>
          <li>its credentials, variables and schema</li>
          <li>its pins, saved queries, query tabs and history</li>
          <li>its corrections, table layouts and views</li>
          <li>its drafts, changes and jobs</li>
        </ul>
        <p>Running jobs and subscriptions stop. The API is not touched.</p>
      </>
    );
    if (await confirm({ title: `Remove ${name}?`, verb: 'Remove', danger: true, body })) {
      await call('hosts.remove', { hostId }).then(() => forgetPlace(hostId), toasts.fail);
    }
  }

  return (
    <>
      <PageHeader title="Hosts" detail={hosts.length}>
        <ButtonLink variant="primary" icon={Plus} href={`#${routes.newHost()}`}>
          Add a host
        </ButtonLink>
      </PageHeader>
      <PageBody>
        <ul className={styles.list}>
          {hosts.map((host) => (
            <li key={host.id} aria-label={host.name}>
              <div className={styles.about}>
                <p>
                  <HostStatus host={host} state={states[host.id]} />
                </p>
                <code>{host.endpoint}</code>
              </div>
              {host.id === activeId ? (
                <Badge tone="accent">Active</Badge>
              ) : (
                <Button
                  variant="quiet"
                  onClick={() => call('hosts.activate', { hostId: host.id }).catch(toasts.fail)}
                >
                  Make active
                </Button>
              )}
              <ButtonLink href={`#${routes.data(host.id)}`}>Browse</ButtonLink>
              <ButtonLink href={`#${routes.host(host.id)}`}>Edit</ButtonLink>
              <IconButton icon={Trash2} label={`Remove ${host.name}`} onClick={() => remove(host)} />
            </li>
          ))}
        </ul>
      </PageBody>
    </>
  );
}
