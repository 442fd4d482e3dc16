import type { Key } from '@/lib/operations/rows';
import { z } from '@/lib/session/store/zod';
import { isObject } from '@/lib/values/json';
import { Table } from './table';

const MAX_RECENT = 40;

/** Something that the user opened: a route, or a command by its name. */
export interface Recent {
  id: string;
  record?: { collectionId: string; key: Key };
}

/** One list for each host, newest first. */
export const recents = new Table<Recent[]>({
  name: 'recent',
  schema: z.array(
    z.object({
      id: z.string(),
      record: z.object({ collectionId: z.string(), key: z.custom<Key>(isObject) }).optional(),
    }),
  ),
});

export function noteRecent(hostId: string, recent: Recent): Promise<void> {
  return recents.update(hostId, '', (earlier = []) =>
    [recent, ...earlier.filter(({ id }) => id !== recent.id)].slice(0, MAX_RECENT),
  );
}
