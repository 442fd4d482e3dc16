import type { Draft } from '@/lib/features/editing/draft';
import { z } from '@/lib/session/store/zod';
import { counted } from '@/lib/values/counted';
import { isObject, type JsonObject, type Variables } from '@/lib/values/json';
import type { BackedUpTableSpec } from '../spec';

export const DRAFTS: BackedUpTableSpec<Draft> = {
  name: 'drafts',
  schema: z.object({
    fields: z.array(z.string()),
    values: z.custom<Variables>(isObject),
    opened: z.custom<JsonObject>(isObject),
    at: z.number(),
  }),
  usage: 'drafts',
  isShared: false,
  describeAdded: (count) => `Adds ${counted(count, 'draft')}`,
  // Secrets are left out before a draft is stored.
  scrub: (draft) => draft,
};
