import { useMutation } from '@tanstack/react-query';
import { History, Plug, RotateCw, Server, SquareTerminal, Table2 } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { FailureNotice } from '@/components/feedback/FailureNotice';
import { Loaded } from '@/components/feedback/Loaded';
import { useToasts } from '@/components/feedback/Toasts';
import { HostMarks, LastContact } from '@/components/hosts/HostStatus';
import { HostSwitcher } from '@/components/hosts/HostSwitcher';
import { ProductionBanner } from '@/components/hosts/ProductionBanner';
import { Brand } from '@/components/icons/Brand';
import { ShortcutHelp } from '@/components/shortcuts/ShortcutHelp';
import { Providers } from '@/components/state/Providers';
import { SnapshotProvider } from '@/components/state/Snapshot';
import { useHosts } from '@/components/state/useHosts';
import { ButtonLink, IconButton } from '@/components/ui/Button';
import { Placeholder } from '@/components/ui/Placeholder';
import { call } from '@/lib/extension/messaging/call';
import { optionsUrl, routes } from '@/lib/features/navigation/routes';
import type { Host, HostList } from '@/lib/session/host/host';
import { CurrentSite } from './CurrentSite';
import { continueInTab, openLinksInTabs } from './continueInTab';
import styles from './Popup.module.css';
import { PopupPalette } from './PopupPalette';
import { Views } from './Views';

/** Room for the browser's tabs and toolbar. Firefox cuts off what passes the screen's edge, and does not say. */
const ABOVE_POPUP_PX = 120;

export function Popup(): ReactElement {
  useEffect(openLinksInTabs, []);
  return (
    <SnapshotProvider>
      <Providers>
        <div className={styles.popup} style={{ maxHeight: screen.availHeight - ABOVE_POPUP_PX }}>
          <div>
            <Contents />
          </div>
        </div>
        <ShortcutHelp />
      </Providers>
    </SnapshotProvider>
  );
}

function Contents(): ReactElement {
  return (
    <Loaded query={useHosts()} label="Opening Graphdeck…">
      {(list) => {
        const host = list.hosts.find(({ id }) => id === list.activeId);
        return (
          <PopupPalette hostId={host?.id}>
            {host ? <ActiveHost key={host.id} host={host} list={list} /> : <NoHost />}
          </PopupPalette>
        );
      }}
    </Loaded>
  );
}

function NoHost(): ReactElement {
  return (
    <>
      <header className={styles.header}>
        <h1>
          <Brand />
        </h1>
      </header>
      <main className={styles.main}>
        <Placeholder
          icon={Plug}
          title="No host yet"
          text="Give Graphdeck a GraphQL host, and it becomes that API’s admin."
        >
          <ButtonLink variant="primary" href={optionsUrl(routes.hosts())}>
            Connect a host
          </ButtonLink>
        </Placeholder>
        <CurrentSite hosts={[]} />
      </main>
    </>
  );
}

function ActiveHost({ host, list }: { host: Host; list: HostList }): ReactElement {
  const toasts = useToasts();
  const check = useMutation({ mutationFn: () => call('hosts.check', { hostId: host.id }) });
  const ways = [
    { icon: Table2, name: 'Browse data', route: routes.data(host.id) },
    { icon: SquareTerminal, name: 'Write a query', route: routes.query(host.id) },
    { icon: History, name: 'Changes', route: routes.changes(host.id) },
    { icon: Server, name: 'Hosts', route: routes.hosts() },
  ];
  return (
    <>
      <header>
        <h1 className="visually-hidden">{host.name}</h1>
        <ProductionBanner host={host} />
        <div className={styles.header}>
          <HostSwitcher
            hosts={list.hosts}
            current={host}
            onSwitch={({ id }) => call('hosts.activate', { hostId: id }).catch(toasts.fail)}
            onAdd={() => continueInTab(routes.newHost())}
          />
          <HostMarks host={{ ...host, production: false }} />
          <LastContact state={list.states[host.id]} />
          <IconButton
            icon={RotateCw}
            label="Check the host"
            aria-busy={check.isPending}
            onClick={() => check.mutate()}
          />
        </div>
      </header>
      <main className={styles.main}>
        {check.error && (
          <div className={styles.trouble}>
            <FailureNotice error={check.error} hostId={host.id} onRetry={check.mutate} />
          </div>
        )}
        <Views host={host} />
      </main>
      <CurrentSite hosts={list.hosts} />
      <nav className={styles.ways} aria-label="Open in a tab">
        {ways.map(({ icon, name, route }) => (
          <ButtonLink key={name} variant="quiet" size="small" icon={icon} href={optionsUrl(route)}>
            {name}
          </ButtonLink>
        ))}
      </nav>
    </>
  );
}
