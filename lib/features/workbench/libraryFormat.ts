import type { Format } from '@/lib/session/store/format';
import { z } from '@/lib/session/store/zod';
import { PROTOCOLS } from '@/lib/transport/types';
import type { Library } from './library';

export const querySchema = z.object({
  document: z.string(),
  variables: z.string(),
  headers: z.array(z.object({ name: z.string(), value: z.string() })),
  protocol: z.enum(PROTOCOLS),
  path: z.string(),
  payload: z.string().nullable(),
});

const folder = z.object({ id: z.string(), name: z.string(), notes: z.string() });

/** Saved operations, in storage and in an exported file. */
export const LIBRARY_FORMAT: Format<Library> = {
  schema: z.object({
    folders: z.array(folder),
    operations: z.array(
      folder.extend({
        folderId: z.string().nullable(),
        query: querySchema,
        operationName: z.string().optional(),
      }),
    ),
  }),
};
