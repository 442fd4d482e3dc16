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
    /** The update erases what it is not sent. */
    replaces: z.boolean(),
    /** The update erases these fields unless it is sent them. */
    resends: z.array(z.string()),
    /** The delete acts on the default variant, whichever it is given. */
    deleteIgnoresVariant: z.boolean(),
  })
  .partial();

/** The user's changes to what was inferred, by collection id. They hold only names, so they outlive a schema. */
export const correctionsSchema = z.record(z.string(), correctionSchema);

export type Correction = z.infer<typeof correctionSchema>;
export type Corrections = z.infer<typeof correctionsSchema>;

/** The part of a correction that checking a write can teach. */
export type Lesson = Pick<Correction, 'replaces' | 'resends' | 'deleteIgnoresVariant'>;
