import { isWorthRetrying, RETRY_DELAY_MS } from '@/components/state/queryClient';
import { call } from '@/lib/extension/messaging/call';
import { pageChannel } from '@/lib/extension/messaging/pageChannel';
import { StagedEdits } from '@/lib/features/grid/StagedEdits';
import type { RowChange } from '@/lib/features/grid/stagedRow';
import { addressText } from '@/lib/operations/address';

interface Place {
  hostId: string;
  endpoint: string;
  collectionId: string;
}

/** Kept for the life of the page, so that undo outlasts a visit to another view. */
const opened = new Map<string, StagedEdits>();

/** A collection's staged edits, stored at every change and shared with the other tabs. */
export function storedEdits(place: Place, onError: (error: unknown) => void): StagedEdits {
  const name = `staged ${JSON.stringify(place)}`;
  const known = opened.get(name);
  if (known) return known;

  const channel = pageChannel<RowChange[]>(name);
  const unstored = new Map<RowChange[0], RowChange[1]>();
  let storing = Promise.resolve();

  async function store(failures = 0): Promise<void> {
    const changes = [...unstored];
    if (changes.length === 0) return;
    try {
      await call('staged.change', { ...place, changes });
      for (const [id, row] of changes) if (unstored.get(id) === row) unstored.delete(id);
      channel.tell(changes);
    } catch (error) {
      if (!isWorthRetrying(failures, error)) return onError(error);
      await new Promise((resume) => setTimeout(resume, RETRY_DELAY_MS));
      await store(failures + 1);
    }
  }

  const edits = new StagedEdits((changes) => {
    for (const [id, row] of changes) unstored.set(id, row);
    // In a task of its own, so that a large paste is drawn first.
    storing = storing.then(() => new Promise((resume) => setTimeout(resume))).then(() => store());
  });
  const receive = (changes: RowChange[]): void => edits.receive(changes.filter(([id]) => !unstored.has(id)));
  channel.hear(receive);
  storing = call('staged.list', place).then(
    (rows) => receive(rows.map((row) => [addressText(row.address), row])),
    onError,
  );
  addEventListener('beforeunload', (event) => unstored.size > 0 && event.preventDefault());
  opened.set(name, edits);
  return edits;
}
