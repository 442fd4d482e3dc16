import { Command } from 'cmdk';
import { type ReactElement, useState } from 'react';
import { FailureNotice } from '@/components/feedback/FailureNotice';
import { useToasts } from '@/components/feedback/Toasts';
import { Dialog } from '@/components/ui/Dialog';
import { Spinner } from '@/components/ui/Spinner';
import { useDebounced } from '@/components/ui/useDebounced';
import { call } from '@/lib/extension/messaging/call';
import type { PaletteEntry } from './entries';
import styles from './Palette.module.css';
import { noteRecent } from './recent';
import { type PaletteContext, useEntries } from './useEntries';

export interface PaletteProps extends PaletteContext {
  /** Opens a route of the options page. */
  go: (route: string) => void;
  onClose: () => void;
}

export default function Palette({ go, onClose, ...whereabouts }: PaletteProps): ReactElement {
  const toasts = useToasts();
  const [settled, setSettled] = useState('');
  const [search, setSearch] = useDebounced(settled, setSettled);
  const { entries, isReady, isSearching, error } = useEntries(whereabouts, search.trim(), settled.trim());

  async function choose({ id, changes, activates }: PaletteEntry): Promise<void> {
    if (whereabouts.hostId) noteRecent(whereabouts.hostId, { id });
    if (activates) await call('hosts.activate', { hostId: activates });
    if (changes) await call('settings.change', changes);
    else go(id);
    onClose();
  }

  return (
    <Dialog title="Jump to anything" flush onClose={onClose}>
      <Command className={styles.palette} label="Jump to" shouldFilter={false} loop vimBindings={false}>
        <Command.Input
          autoFocus
          placeholder="A collection, record, query, type, host or command"
          value={search}
          onValueChange={setSearch}
        />
        <Command.List label="Matches">
          {isReady &&
            entries.map((entry) => (
              <Command.Item key={entry.id} value={entry.id} onSelect={() => choose(entry).catch(toasts.fail)}>
                <span>{entry.name}</span> <small>{entry.kind}</small>
              </Command.Item>
            ))}
        </Command.List>
        <footer aria-live="polite">
          {error ? (
            <FailureNotice error={error} />
          ) : (
            <Status isBusy={!isReady || isSearching} isEmpty={entries.length === 0} />
          )}
        </footer>
      </Command>
    </Dialog>
  );
}

function Status({ isBusy, isEmpty }: { isBusy: boolean; isEmpty: boolean }): ReactElement {
  if (isBusy) return <Spinner label="Searching…" />;
  return <p>{isEmpty ? 'Nothing matches. Try fewer words.' : '↑ ↓ to move, Enter to open'}</p>;
}
