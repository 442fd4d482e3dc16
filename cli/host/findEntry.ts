import type { JournalItem } from '@/lib/features/editing/history';
import { invalidInput } from '@/lib/values/failure';

/** The entry of a host's history with this id. */
export function entryWithId(entries: JournalItem[], id: string): JournalItem {
  const entry = entries.find((other) => other.id === id);
  if (!entry)
    throw invalidInput(`No change has the id ${id}. The list of changes shows those that are kept.`);
  return entry;
}

/** With no id, the last write. It never goes further back, so a command that is repeated takes back no more. */
export function entryToUndo(entries: JournalItem[], id: string | undefined): JournalItem {
  const entry =
    id === undefined
      ? entries.find(({ hasWritten, isUndo }) => hasWritten && !isUndo)
      : entryWithId(entries, id);
  if (!entry) throw invalidInput('There is no write to undo.');
  const isAgain = entry.change?.kind === 'delete' ? entry.undone : entry.undone && entry.undone !== 'partly';
  if (isAgain) throw invalidInput(`“${entry.title}” has been undone already. To undo another, give its id.`);
  return entry;
}
