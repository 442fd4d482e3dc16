import { Copy, Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { FailureNotice } from '@/components/feedback/FailureNotice';
import { useToasts } from '@/components/feedback/Toasts';
import { useHosts } from '@/components/state/useHosts';
import { Button } from '@/components/ui/Button';
import { download } from '@/components/ui/download';
import { Menu, MenuItem } from '@/components/ui/Menu';
import { Section } from '@/components/ui/Page';
import { call } from '@/lib/extension/messaging/call';
import type { Host } from '@/lib/session/host/host';
import { Row, Rows } from './Rows';
import styles from './Settings.module.css';
import { useRestore } from './useRestore';

export function Sharing(): ReactNode {
  const hosts = useHosts().data?.hosts ?? [];
  const toasts = useToasts();
  const copy = useRestore('Copy', 'Copied.');
  if (hosts.length === 0) return null;

  async function save({ id: hostId, name }: Host): Promise<void> {
    const file = await call('backup.create', { hostId, withSecrets: false });
    download(`graphdeck-${name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '-')}.json`, file);
  }

  return (
    <Section title="Sharing">
      <Rows>
        {hosts.map((host) => (
          <Row key={host.id} name={host.name} detail={host.endpoint}>
            {hosts.length > 1 && (
              <Menu
                align="end"
                trigger={
                  <Button size="small" icon={Copy} aria-label={`Copy to another host from ${host.name}`}>
                    Copy to
                  </Button>
                }
              >
                {hosts
                  .filter((other) => other !== host)
                  .map(({ id, name }) => (
                    <MenuItem key={id} onSelect={() => copy.mutate({ fromId: host.id, toId: id })}>
                      {name}
                    </MenuItem>
                  ))}
              </Menu>
            )}
            <Button
              size="small"
              icon={Download}
              aria-label={`Download ${host.name}`}
              onClick={() => save(host).catch(toasts.fail)}
            >
              Download
            </Button>
          </Row>
        ))}
      </Rows>
      <p className={styles.quiet}>
        Give a host’s corrections, views and saved queries to a colleague, or to another host of the same API.
        Later changes pass on only when you copy again. Secrets are never shared.
      </p>
      {copy.error && <FailureNotice error={copy.error} />}
    </Section>
  );
}
