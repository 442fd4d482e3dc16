import { type ReactElement, useRef } from 'react';
import { Router, useRoute } from 'wouter';
import { Loaded } from '@/components/feedback/Loaded';
import { PromptHost } from '@/components/feedback/Prompts';
import { useNoteVisit } from '@/components/palette/recent';
import { ShortcutHelp } from '@/components/shortcuts/ShortcutHelp';
import { useHashPath, useHashQuery, useParameters } from '@/components/state/hashLocation';
import { Providers } from '@/components/state/Providers';
import { SnapshotProvider } from '@/components/state/Snapshot';
import { useHosts } from '@/components/state/useHosts';
import styles from './App.module.css';
import { Pages } from './Pages';
import { SetAsideNotice } from './SetAsideNotice';
import { Sidebar } from './Sidebar';
import { SkipLink } from './SkipLink';

/** The options page: the whole application. */
export function App(): ReactElement {
  return (
    <SnapshotProvider>
      <Providers>
        <Router hook={useHashPath} searchHook={useHashQuery} hrefs={(route) => `#${route}`}>
          <PromptHost>
            <Shell />
            <ShortcutHelp />
          </PromptHost>
        </Router>
      </Providers>
    </SnapshotProvider>
  );
}

function Shell(): ReactElement {
  const pageStart = useRef<HTMLElement>(null);
  const parameters = useParameters();
  const namedHostId = parameters.get('host') ?? undefined;
  const collectionId = useRoute('/data/:collectionId')[1]?.collectionId;
  useNoteVisit(namedHostId, collectionId, parameters.get('record'), parameters.get('variant'));
  return (
    <div className={styles.shell}>
      <Loaded query={useHosts()} label="Opening Graphdeck…">
        {(list) => {
          const host = list.hosts.find(({ id }) => id === (namedHostId ?? list.activeId));
          return (
            <>
              <SkipLink target={pageStart} />
              <Sidebar hosts={list.hosts} host={host} collectionId={collectionId} />
              <main className={styles.main}>
                <span ref={pageStart} tabIndex={-1} className="visually-hidden" />
                <SetAsideNotice />
                <Pages list={list} host={host} />
              </main>
            </>
          );
        }}
      </Loaded>
    </div>
  );
}
