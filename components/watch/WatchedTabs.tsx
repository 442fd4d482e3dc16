import { useQuery } from '@tanstack/react-query';
import { Radio } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { browser } from 'wxt/browser';
import { Badge } from '@/components/ui/Badge';
import { Button } from '@/components/ui/Button';
import type { WatchedTab } from '@/lib/extension/messaging/watchCalls';
import { useWatchedTabs } from './useWatchedTabs';
import styles from './Watch.module.css';

const MAX_OFFERED = 4;

/** The tabs that are watched, and while there is none, those that Graphdeck may already see. */
export function WatchedTabs(): ReactNode {
  const { tabs, start, stop } = useWatchedTabs();
  const open = useOpenTabs();
  const titleOf = (tab: WatchedTab): string | undefined =>
    open.find(({ tabId, origin }) => tabId === tab.tabId && origin === tab.origin)?.title;
  const offered = tabs.length === 0 ? open.slice(0, MAX_OFFERED) : [];
  if (tabs.length + offered.length === 0) return null;

  return (
    <ul className={styles.sources} aria-label="Tabs">
      {[...tabs, ...offered].map((tab) => {
        const { host } = new URL(tab.origin);
        const isWatched = tabs.includes(tab);
        return (
          <li key={tab.tabId}>
            <Badge tone={isWatched ? 'danger' : 'neutral'}>{isWatched ? 'Watching' : 'Open tab'}</Badge>
            <span className={styles.what}>
              <strong>{host}</strong>{' '}
              <small>{titleOf(tab) ?? 'The tab is on another site, which is not watched.'}</small>
            </span>
            {isWatched ? (
              <Button size="small" aria-label={`Stop watching ${host}`} onClick={() => stop(tab)}>
                Stop
              </Button>
            ) : (
              <Button size="small" icon={Radio} aria-label={`Watch ${host}`} onClick={() => start(tab)}>
                Watch
              </Button>
            )}
          </li>
        );
      })}
    </ul>
  );
}

/** The browser shows the address of a tab only if its site has been permitted. The last used comes first. */
function useOpenTabs(): (WatchedTab & { title: string })[] {
  const { data = [], refetch } = useQuery({
    queryKey: ['open tabs'],
    queryFn: () => browser.tabs.query({}),
    gcTime: 0,
  });
  useEffect(() => {
    const onChange = (): unknown => refetch();
    const events = [browser.tabs.onUpdated, browser.tabs.onRemoved];
    for (const event of events) event.addListener(onChange);
    return () => {
      for (const event of events) event.removeListener(onChange);
    };
  }, [refetch]);
  return data
    .toSorted((a, b) => (b.lastAccessed ?? 0) - (a.lastAccessed ?? 0))
    .flatMap(({ id, url = '', title = '' }) =>
      id !== undefined && /^https?:/.test(url) ? { tabId: id, origin: new URL(url).origin, title } : [],
    );
}
