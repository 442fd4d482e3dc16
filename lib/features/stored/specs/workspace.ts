import { type Corrections, correctionsSchema } from '@/lib/model/corrections';
import { z } from '@/lib/session/store/zod';
import { SCALAR_KINDS, type ScalarKind } from '@/lib/values/valueType';
import { KEYS } from '../keys';
import { byId, mergeByKey, mergeList, mergeMembers } from '../merge';
import { scrubbedView } from '../scrub';
import type { HostItemSpec } from '../spec';

/** An order for named things, with headings between them. */
export type Outline = ({ heading: string } | { name: string; hidden?: boolean })[];

/** The sidebar's outline is kept as the layout of this id, which no collection can have. */
export const SIDEBAR_LAYOUT = '#sidebar';

/** How the user has arranged a collection's table and form. */
export interface Layout {
  columns?: string[];
  widths?: Record<string, number>;
  /** How many of the first columns stay in view. */
  frozen?: number;
  widgets?: Record<string, ScalarKind>;
  outline?: Outline;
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

export const WORKSPACE: HostItemSpec<Workspace> = {
  key: KEYS.workspace,
  schema: z.object({
    corrections: correctionsSchema,
    layouts: z.record(
      z.string(),
      z.object({
        columns: z.array(z.string()).optional(),
        widths: z.record(z.string(), z.number()).optional(),
        frozen: z.number().optional(),
        widgets: z.record(z.string(), z.enum(SCALAR_KINDS)).optional(),
        outline: z
          .array(
            z.union([
              z.object({ heading: z.string() }),
              z.object({ name: z.string(), hidden: z.boolean().optional() }),
            ]),
          )
          .optional(),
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
  empty: { corrections: {}, layouts: {}, views: [] },
  isShared: true,
  isCopied: true,
  merge: (present, incoming) =>
    mergeMembers<Workspace>({
      corrections: mergeByKey('correction', present.corrections, incoming.corrections),
      layouts: mergeByKey('table layout', present.layouts, incoming.layouts),
      views: mergeList('view', present.views, incoming.views, byId),
    }),
  scrub: (workspace, hider) => ({
    ...workspace,
    views: workspace.views.map((view) => ({ ...scrubbedView(view, hider), name: hider.inText(view.name) })),
  }),
};
