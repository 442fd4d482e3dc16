import { z } from 'zod';
import { SCALAR_KINDS } from '@/lib/values/valueType';

/** The dotted path of a root field, or null for none. */
const operation = z.string().min(1).nullable();

const correctionSchema = z
  .object({
    name: z.string().trim().min(1),
    hidden: z.boolean(),
    favourite: z.boolean(),
    key: z.array(z.string()).min(1),
    label: z.string(),
    get: operation,
    create: operation,
    update: operation,
    delete: operation,
    kinds: z.record(z.string(), z.enum(SCALAR_KINDS)),
  })
  .partial();

/** The user's changes to what was inferred, by collection id. They hold only names, so they outlive a schema. */
export const correctionsSchema = z.record(z.string(), correctionSchema);

export type Correction = z.infer<typeof correctionSchema>;
export type Corrections = z.infer<typeof correctionsSchema>;
