import { useQuery } from '@tanstack/react-query';
import { Plug, Radio } from 'lucide-react';
import type { ReactNode } from 'react';
import { browser } from 'wxt/browser';
import { Badge } from '@/components/ui/Badge';
import { Button, ButtonLink } from '@/components/ui/Button';
import { useWatchedTabs } from '@/components/watch/useWatchedTabs';
import type { WatchedTab } from '@/lib/extension/messaging/watchCalls';
import { optionsUrl, routes } from '@/lib/features/navigation/routes';
import type { Host } from '@/lib/session/host/host';
import styles from './Popup.module.css';

/** Offers to watch the site in the current tab, or to connect it as a host. Nothing is sent to it yet. */
export function CurrentSite({ hosts }: { hosts: Host[] }): ReactNode {
  const { data: site } = useQuery({ queryKey: ['site'], queryFn: currentSite });
  const { tabs, start, stop } = useWatchedTabs();
  if (!site) return null;

  const { host } = new URL(site.origin);
  const isWatched = tabs.some(({ tabId, origin }) => tabId === site.tabId && origin === site.origin);
  const isHost = hosts.some(({ endpoint }) => new URL(endpoint).origin === site.origin);
  return (
    <section className={styles.site} aria-label="This tab">
      {isWatched && <Badge tone="danger">Watching</Badge>}
      <span>{host}</span>
      {isWatched ? (
        <>
          <Button variant="quiet" size="small" onClick={() => stop(site)}>
            Stop
          </Button>
          <ButtonLink variant="primary" size="small" href={optionsUrl(routes.watch())}>
            See its operations
          </ButtonLink>
        </>
      ) : (
        <>
          {!isHost && (
            <ButtonLink
              variant="quiet"
              size="small"
              icon={Plug}
              aria-label={`Connect ${host}`}
              href={optionsUrl(routes.newHost(site.origin))}
            >
              Connect
            </ButtonLink>
          )}
          <Button size="small" icon={Radio} onClick={() => start(site)}>
            Watch this tab
          </Button>
        </>
      )}
    </section>
  );
}

/** Opening the popup grants `activeTab`, which is what shows the tab's address. */
async function currentSite(): Promise<WatchedTab | null> {
  const [{ id, url = '' } = {}] = await browser.tabs.query({ active: true, currentWindow: true });
  return id !== undefined && /^https?:/.test(url) ? { tabId: id, origin: new URL(url).origin } : null;
}
