import type { JsonObject } from '@/lib/values/json';
import { isObject } from '@/lib/values/json';
import { isReference } from '@/lib/values/reference';
import type { Reference } from '@/lib/values/valueType';
import type { TableSpec } from '../store/format';
import { z } from '../store/zod';
import type { Change } from './change';

const values = z.custom<JsonObject>(isObject);

export const CHANGES: TableSpec<Change> = {
  name: 'changes',
  schema: z.object({
    id: z.string(),
    at: z.number(),
    kind: z.enum([
      'create',
      'update',
      'delete',
      'link',
      'unlink',
      'publish',
      'unpublish',
      'action',
      'operation',
    ]),
    resourceId: z.string(),
    key: values.nullable(),
    variant: values.optional(),
    endpoint: z.string().optional(),
    label: z.string().nullable(),
    before: values.nullable(),
    after: values,
    withheld: z.array(z.string()),
    lost: z.array(z.string()).optional(),
    notSaved: values.optional(),
    alsoChanged: values.optional(),
    twins: z.array(z.custom<Reference>(isReference)).optional(),
    faults: z.array(z.string()).optional(),
    made: z.array(z.object({ collection: z.string(), key: values, variant: values })).optional(),
    undoes: z.string().optional(),
    unrestored: z.array(z.string()).optional(),
    mends: z.string().optional(),
    draftId: z.string().optional(),
    outcome: z.enum(['done', 'failed', 'unknown']),
    message: z.string().optional(),
  }),
};
