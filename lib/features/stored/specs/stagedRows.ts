import type { StagedRow } from '@/lib/features/grid/stagedRow';
import { z } from '@/lib/session/store/zod';
import { counted } from '@/lib/values/counted';
import { isObject, type Json, type JsonObject } from '@/lib/values/json';
import type { BackedUpTableSpec } from '../spec';

const json = z.custom<Json>((value) => value !== undefined);
const object = z.custom<JsonObject>(isObject);

/** By the endpoint that they were typed for, and then by their record. */
export const STAGED_ROWS: BackedUpTableSpec<StagedRow> = {
  name: 'stagedRows',
  schema: z.object({
    address: z.object({ collection: z.string(), key: object, variant: object }),
    label: z.string().nullable(),
    cells: z.record(
      z.string(),
      z.object({
        before: json,
        value: json,
        problem: z.string().optional(),
        jobId: z.string().optional(),
        failure: z.string().optional(),
      }),
    ),
  }),
  usage: 'drafts',
  isShared: false,
  describeAdded: (count) => `Adds unsaved edits to ${counted(count, 'row')}`,
  // Secret fields cannot be edited in a table.
  scrub: (row) => row,
};
