import type { HistoryEntry } from '@/lib/features/editing/history';
import { invalidInput } from '@/lib/values/failure';

/** The entry of a host's history with this id. */
export function entryWithId(entries: HistoryEntry[], id: string): HistoryEntry {
  const entry = entries.find((other) => other.id === id);
  if (!entry)
    throw invalidInput(`No change has the id ${id}. The list of changes shows those that are kept.`);
  return entry;
}

/** With no id, the last write. It never goes further back, so a command that is repeated takes back no more. */
export function entryToUndo(entries: HistoryEntry[], id: string | undefined): HistoryEntry {
  const entry =
    id === undefined
      ? entries.find(({ hasWritten, isUndo }) => hasWritten && !isUndo)
      : entryWithId(entries, id);
  if (!entry) throw invalidInput('There is no write to take back.');
  const isAgain =
    entry.change?.kind === 'delete' ? entry.takenBack : entry.takenBack && entry.takenBack !== 'partly';
  if (isAgain)
    throw invalidInput(`“${entry.title}” has been taken back already. To undo another, give its id.`);
  return entry;
}
