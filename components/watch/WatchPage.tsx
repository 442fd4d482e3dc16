import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { Eraser, Radio, SearchX } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { Loaded } from '@/components/feedback/Loaded';
import { useToasts } from '@/components/feedback/Toasts';
import { useShortcut } from '@/components/shortcuts/useShortcut';
import { Button } from '@/components/ui/Button';
import { PageHeader } from '@/components/ui/Page';
import { Placeholder } from '@/components/ui/Placeholder';
import { SearchInput } from '@/components/ui/SearchInput';
import { call } from '@/lib/extension/messaging/call';
import { KEYS } from '@/lib/features/stored/keys';
import { hasFailed, isSlow, type ListedOperation, type WatchedApi } from '@/lib/features/watch/operation';
import type { Host } from '@/lib/session/host/host';
import { ConnectDialog } from './ConnectDialog';
import { OperationList } from './OperationList';
import { OperationPanel } from './OperationPanel';
import { useWatchedTabs } from './useWatchedTabs';
import styles from './Watch.module.css';
import { WatchedApis } from './WatchedApis';
import { WatchedTabs } from './WatchedTabs';

const VIEWS = {
  All: () => true,
  Errors: hasFailed,
  Slow: isSlow,
  Repeated: ({ times }) => times > 1,
} satisfies Record<string, (operation: ListedOperation) => boolean>;
type View = keyof typeof VIEWS;

export default function WatchPage({ hosts }: { hosts: Host[] }): ReactElement {
  const toasts = useToasts();
  const [search, setSearch] = useState('');
  const [view, setView] = useState<View>('All');
  const [chosenId, setChosenId] = useState<string>();
  const [connecting, setConnecting] = useState<{ api: WatchedApi; onDone(hostId?: string): void }>();
  const searchBox = useRef<HTMLInputElement>(null);
  useShortcut('search', () => searchBox.current?.select());

  const log = useQuery({
    queryKey: [KEYS.watchLog, search],
    queryFn: () => call('watch.list', { search }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });
  const { operations = [], apis = [] } = log.data ?? {};
  const shown = operations.filter(VIEWS[view]);
  const connect = (api: WatchedApi): Promise<string | undefined> =>
    new Promise<string | undefined>((onDone) => setConnecting({ api, onDone })).finally(() =>
      setConnecting(undefined),
    );

  function clear(): void {
    setChosenId(undefined);
    call('watch.clear', undefined).catch(toasts.fail);
  }

  return (
    <>
      <PageHeader title="Watch">
        <Button icon={Eraser} disabled={apis.length === 0} onClick={clear}>
          Clear
        </Button>
      </PageHeader>
      <WatchedTabs />
      <WatchedApis apis={apis} hosts={hosts} onConnect={connect} />
      <div className={styles.split}>
        <div className={styles.log}>
          {apis.length > 0 && (
            <div className={styles.tools}>
              <SearchInput ref={searchBox} label="Search operations" value={search} onChange={setSearch} />
              {(Object.keys(VIEWS) as View[]).map((name) => (
                <Button
                  key={name}
                  variant="quiet"
                  size="small"
                  aria-pressed={name === view}
                  onClick={() => setView(name)}
                >
                  {name} <small>{operations.filter(VIEWS[name]).length}</small>
                </Button>
              ))}
            </div>
          )}
          <Loaded query={log} label="Opening…">
            {() => {
              if (apis.length === 0) return <NothingYet />;
              if (shown.length === 0) return <Placeholder icon={SearchX} text="No operation matches." />;
              return (
                <div className={styles.scroller}>
                  <OperationList operations={shown} chosenId={chosenId} onChoose={setChosenId} />
                </div>
              );
            }}
          </Loaded>
        </div>
        {chosenId && (
          <OperationPanel
            id={chosenId}
            hosts={hosts}
            connect={connect}
            onClose={() => setChosenId(undefined)}
          />
        )}
      </div>
      {connecting && <ConnectDialog api={connecting.api} hosts={hosts} onClose={connecting.onDone} />}
    </>
  );
}

function NothingYet(): ReactElement {
  return useWatchedTabs().tabs.length > 0 ? (
    <Placeholder
      icon={Radio}
      title="No operations yet"
      text="Use the app, or reload its tab. Each GraphQL request that it makes appears here."
    />
  ) : (
    <Placeholder
      icon={Radio}
      title="Learn an API from its app"
      text="Open your app in a tab, click Graphdeck in the toolbar, and press “Watch this tab”. Its operations appear here, and one click makes a host of its API, signed in as you are."
    />
  );
}
