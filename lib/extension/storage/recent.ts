import { RECENTS, type Recent } from '@/lib/features/stored/specs/recents';
import { RecordTable } from './RecordTable';

const MAX_RECENT = 40;

export const recents = new RecordTable(RECENTS);

export function noteRecent(hostId: string, recent: Recent): Promise<void> {
  return recents.update(hostId, '', (earlier = []) =>
    [recent, ...earlier.filter(({ id }) => id !== recent.id)].slice(0, MAX_RECENT),
  );
}
