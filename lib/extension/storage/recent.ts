import { RECENTS, type Recent } from '@/lib/features/stored/specs/recents';
import { Table } from './table';

const MAX_RECENT = 40;

export const recents = new Table(RECENTS);

export function noteRecent(hostId: string, recent: Recent): Promise<void> {
  return recents.update(hostId, '', (earlier = []) =>
    [recent, ...earlier.filter(({ id }) => id !== recent.id)].slice(0, MAX_RECENT),
  );
}
