import type { Key } from '@/lib/operations/rows';
import { z } from '@/lib/session/store/zod';
import { isObject } from '@/lib/values/json';
import type { LocalTableSpec } from '../spec';

/** Something that the user opened: a route, or a command by its name. */
export interface Recent {
  id: string;
  record?: { collectionId: string; key: Key };
}

/** One list for each host, newest first. */
export const RECENTS: LocalTableSpec<Recent[]> = {
  name: 'recent',
  schema: z.array(
    z.object({
      id: z.string(),
      record: z.object({ collectionId: z.string(), key: z.custom<Key>(isObject) }).optional(),
    }),
  ),
  usage: 'history',
};
