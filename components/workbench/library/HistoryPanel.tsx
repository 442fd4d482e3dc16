import { useQuery } from '@tanstack/react-query';
import { History, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Loaded } from '@/components/feedback/Loaded';
import { useConfirm } from '@/components/feedback/Prompts';
import { useToasts } from '@/components/feedback/Toasts';
import { useNow } from '@/components/state/useNow';
import { Button } from '@/components/ui/Button';
import { Placeholder } from '@/components/ui/Placeholder';
import { SearchInput } from '@/components/ui/SearchInput';
import { call } from '@/lib/extension/messaging/call';
import { KEYS } from '@/lib/features/stored/keys';
import { holdsWords } from '@/lib/features/workbench/holdsWords';
import { type HistoryEntry, newQuery, newTab, titleOf } from '@/lib/features/workbench/query';
import { describeAge } from '@/lib/values/describeAge';
import shared from '../state/Query.module.css';
import { useWorkbench } from '../state/workbench';
import styles from './Library.module.css';

const EXCERPT_LENGTH = 200;

export default function HistoryPanel(): ReactElement {
  const hostId = useWorkbench().host.id;
  const confirm = useConfirm();
  const toasts = useToasts();
  const [search, setSearch] = useState('');
  const history = useQuery({
    queryKey: [KEYS.stamp('queries', hostId), 'history'],
    queryFn: () => call('queryHistory.list', { hostId }),
  });

  async function clear(): Promise<void> {
    const body = <p>Your tabs and saved operations stay.</p>;
    if (!(await confirm({ title: 'Clear the history?', verb: 'Clear', danger: true, body }))) return;
    await call('queryHistory.clear', { hostId }).catch(toasts.fail);
  }

  return (
    <>
      <div className={shared.tools}>
        <SearchInput label="Search history" value={search} onChange={setSearch} />
      </div>
      <Loaded query={history} label="Opening…">
        {(entries) => <Entries entries={entries} search={search} />}
      </Loaded>
      <footer className={styles.footer}>
        <Button variant="quiet" icon={Trash2} disabled={!history.data?.length} onClick={clear}>
          Clear the history
        </Button>
      </footer>
    </>
  );
}

function Entries({ entries, search }: { entries: HistoryEntry[]; search: string }): ReactElement {
  const { tabs } = useWorkbench().state;
  const now = useNow();
  const found = search
    ? entries.filter(({ document, variables }) => holdsWords([document, variables], search))
    : entries;
  if (entries.length === 0)
    return <Placeholder icon={History} text="What you run is listed here, without its headers or secrets." />;
  if (found.length === 0) return <Placeholder text="Nothing matches." />;
  return (
    <ul className={styles.list}>
      {found.map(({ id, at, document, variables, operationName, event }) => (
        <li key={id}>
          <button
            type="button"
            className={styles.entry}
            onClick={() =>
              tabs.add(newTab(newQuery({ document, variables }), '', operationName ?? undefined))
            }
          >
            <span>{operationName ?? titleOf(document)}</span>
            <small>
              {event === 'closed' && 'closed '}
              {describeAge(at, now)}
            </small>
            <code>{(variables || document).slice(0, EXCERPT_LENGTH)}</code>
          </button>
        </li>
      ))}
    </ul>
  );
}
