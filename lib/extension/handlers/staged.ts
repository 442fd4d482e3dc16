import { STAGED_ROWS } from '@/lib/features/stored/specs/stagedRows';
import { RecordTable } from '../storage/RecordTable';
import type { Handlers } from './types';

/** The edits in tables that wait to be saved. */
export function stagedHandlers(): Handlers<`staged.${string}`> {
  const table = new RecordTable(STAGED_ROWS);
  return {
    'staged.list': ({ hostId, endpoint, collectionId }) =>
      table.list(hostId, `${endpoint}\n${collectionId}/`),
    'staged.change': ({ hostId, endpoint, changes }) =>
      table.putMany(
        hostId,
        changes.map(([id, row]) => [`${endpoint}\n${id}`, row ?? undefined]),
      ),
  };
}
