import { Compass } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { useToasts } from '@/components/feedback/Toasts';
import { HostSwitcher } from '@/components/hosts/HostSwitcher';
import { Brand } from '@/components/icons/Brand';
import { PaletteShortcut } from '@/components/palette/PaletteShortcut';
import { Keys } from '@/components/shortcuts/Keys';
import { SHORTCUTS } from '@/components/shortcuts/shortcuts';
import { Badge } from '@/components/ui/Badge';
import { Button } from '@/components/ui/Button';
import { call } from '@/lib/extension/messaging/call';
import { pageAt, pagesNeeding } from '@/lib/features/navigation/pages';
import { routes, withParameters } from '@/lib/features/navigation/routes';
import type { Host } from '@/lib/session/host/host';
import { CollectionList } from './CollectionList';
import { PageLinks } from './PageLinks';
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
    navigate(
      pageAt(path)?.needs === 'nothing' ? routes.data(hostId) : withParameters(path, { host: hostId }),
    );
  }

  return (
    <nav className={styles.sidebar} aria-label="Graphdeck">
      <header>
        <Brand />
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
            {host.readOnly && (
              <Badge tone="info" className={styles.mark}>
                Read-only
              </Badge>
            )}
          </div>
          <div className={styles.inset}>
            <PageLinks pages={pagesNeeding('host', 'model')} host={host} />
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
        <PageLinks pages={pagesNeeding('nothing')} />
      </footer>
    </nav>
  );
}
