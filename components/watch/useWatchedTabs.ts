import { useQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { browser } from 'wxt/browser';
import { useToasts } from '@/components/feedback/Toasts';
import { call } from '@/lib/extension/messaging/call';
import { requestPermission } from '@/lib/extension/messaging/requestPermission';
import type { WatchedTab } from '@/lib/extension/messaging/watchCalls';
import { KEYS } from '@/lib/features/stored/keys';

interface Watching {
  tabs: WatchedTab[];
  /** Asks for that site's permission, so call it straight from a click. */
  start(tab: WatchedTab): void;
  stop(tab: WatchedTab): void;
}

export function useWatchedTabs(): Watching {
  const toasts = useToasts();
  const { data: tabs = [], refetch } = useQuery({
    queryKey: [KEYS.watchedTabs],
    queryFn: () => call('watch.tabs', undefined),
  });
  const isWatching = tabs.length > 0;
  useEffect(() => {
    if (!isWatching) return;
    const onRemoved = (): unknown => refetch();
    browser.tabs.onRemoved.addListener(onRemoved);
    return () => browser.tabs.onRemoved.removeListener(onRemoved);
  }, [isWatching, refetch]);

  return {
    tabs,
    start({ tabId, origin }) {
      const refusal = new AbortController();
      requestPermission(origin, ['scripting']).then((isGranted) => {
        if (isGranted) return;
        refusal.abort();
        toasts.warn(`Without permission for ${new URL(origin).hostname}, its tab is not watched.`);
      });
      call('watch.start', { tabId, origin }, { signal: refusal.signal }).catch(toasts.fail);
    },
    stop: ({ tabId }) => void call('watch.stop', { tabId }).catch(toasts.fail),
  };
}
