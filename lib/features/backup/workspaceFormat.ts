import { type Corrections, correctionsSchema } from '@/lib/model/corrections';
import type { Format } from '@/lib/session/store/format';
import { z } from '@/lib/session/store/zod';
import { SCALAR_KINDS, type ScalarKind } from '@/lib/values/valueType';

/** How the user has arranged a collection's table and form. */
export interface Layout {
  columns?: string[];
  widths?: Record<string, number>;
  widgets?: Record<string, ScalarKind>;
}

export interface SavedView {
  id: string;
  name: string;
  collectionId: string;
  /** The view's state, as it stands in the URL. */
  parameters: Record<string, string>;
}

/** What the user has set up for one API. */
export interface Workspace {
  corrections: Corrections;
  layouts: Record<string, Layout>;
  views: SavedView[];
}

export const WORKSPACE: Format<Workspace> = {
  schema: z.object({
    corrections: correctionsSchema,
    layouts: z.record(
      z.string(),
      z.object({
        columns: z.array(z.string()).optional(),
        widths: z.record(z.string(), z.number()).optional(),
        widgets: z.record(z.string(), z.enum(SCALAR_KINDS)).optional(),
      }),
    ),
    views: z.array(
      z.object({
        id: z.string(),
        name: z.string(),
        collectionId: z.string(),
        parameters: z.record(z.string(), z.string()),
      }),
    ),
  }),
};
