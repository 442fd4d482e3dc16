import {
  Compass,
  History,
  type LucideIcon,
  Network,
  Server,
  Settings,
  SquareTerminal,
  Zap,
} from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useLocation } from 'wouter';
import { useToasts } from '@/components/feedback/Toasts';
import { HostSwitcher } from '@/components/hosts/HostSwitcher';
import { Brand } from '@/components/icons/Brand';
import { PaletteShortcut } from '@/components/palette/PaletteShortcut';
import { ChangeCount } from '@/components/schema/ChangeCount';
import { Keys } from '@/components/shortcuts/Keys';
import { SHORTCUTS } from '@/components/shortcuts/shortcuts';
import { Badge } from '@/components/ui/Badge';
import { Button } from '@/components/ui/Button';
import { ListLink } from '@/components/ui/ListLink';
import { call } from '@/lib/extension/messaging/call';
import { routes, withParameters } from '@/lib/features/navigation/routes';
import type { Host } from '@/lib/session/host/host';
import { CollectionList } from './CollectionList';
import styles from './Sidebar.module.css';

interface Props {
  hosts: Host[];
  host: Host | undefined;
  /** The collection on screen, whose records the palette searches. */
  collectionId: string | undefined;
}

export function Sidebar({ hosts, host, collectionId }: Props): ReactElement {
  const [path, navigate] = useLocation();
  const toasts = useToasts();

  function switchTo({ id: hostId }: Host): void {
    call('hosts.activate', { hostId }).catch(toasts.fail);
    // The same page of the other host, without this one's filters or open record.
    navigate(/^\/(hosts|settings)/.test(path) ? routes.data(hostId) : withParameters(path, { host: hostId }));
  }

  return (
    <nav className={styles.sidebar} aria-label="Graphdeck">
      <header>
        <Brand />
        {host?.readOnly && <Badge tone="info">Read-only</Badge>}
      </header>
      {host && (
        <>
          <div className={styles.inset}>
            <HostSwitcher
              hosts={hosts}
              current={host}
              onSwitch={switchTo}
              onAdd={() => navigate(routes.newHost())}
            />
          </div>
          <div className={styles.inset}>
            <PageLink icon={SquareTerminal} name="Query" route={routes.query(host.id)} />
            <PageLink icon={Network} name="Schema" route={routes.schema(host.id)}>
              <ChangeCount host={host} />
            </PageLink>
            <PageLink icon={Zap} name="Actions" route={routes.actions(host.id)} />
            <PageLink icon={History} name="Changes" route={routes.changes(host.id)} />
          </div>
          <CollectionList key={host.id} host={host} />
        </>
      )}
      <footer className={styles.inset}>
        <PaletteShortcut
          hostId={host?.id}
          collectionId={collectionId}
          go={navigate}
          trigger={(open) => (
            <Button variant="quiet" icon={Compass} className={styles.jump} onClick={open}>
              Jump to… <Keys keys={SHORTCUTS.palette.keys} />
            </Button>
          )}
        />
        <PageLink icon={Server} name="Hosts" route={routes.hosts()} />
        <PageLink icon={Settings} name="Settings" route={routes.settings()} />
      </footer>
    </nav>
  );
}

interface LinkProps {
  icon: LucideIcon;
  name: string;
  route: string;
  children?: ReactNode;
}

function PageLink({ icon: Icon, name, route, children }: LinkProps): ReactElement {
  const [path] = useLocation();
  const isCurrent = path.startsWith(route.replace(/\?.*/, ''));
  return (
    <ListLink href={`#${route}`} isCurrent={isCurrent}>
      <Icon size={14} aria-hidden />
      <span>{name}</span>
      {children}
    </ListLink>
  );
}
