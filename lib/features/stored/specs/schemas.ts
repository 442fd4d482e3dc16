import { type SchemaChange, SEVERITIES } from '@/lib/features/schema/compareSchemas';
import { readSchema } from '@/lib/model/schema/readSchema';
import type { Model } from '@/lib/model/types';
import { z } from '@/lib/session/store/zod';
import { isObject } from '@/lib/values/json';
import type { BackedUpTableSpec, LocalTableSpec } from '../spec';

export interface SchemaInfo {
  source: 'host' | 'file';
  loadedAt: number;
  typeCount: number;
  flaws: string[];
  /** What the host called it, if it names its schemas. */
  version?: string;
}

/** A schema as it was given, SDL or introspection JSON, and the endpoint that it describes. */
export const SCHEMAS: BackedUpTableSpec<SchemaInfo & { endpoint: string; text: Blob }> = {
  name: 'schemas',
  schema: z.object({
    source: z.enum(['host', 'file']),
    loadedAt: z.number(),
    typeCount: z.number(),
    flaws: z.array(z.string()),
    version: z.string().optional(),
    endpoint: z.string(),
    text: z.instanceof(Blob),
  }),
  usage: 'schemas',
  isShared: true,
  describeAdded: () => 'Adds its schema',
  scrub: (schema) => schema,
  isCached: ({ source }) => source === 'host',
  // Stored, a damaged schema would break every view of its host.
  validate: async ({ text }) => void readSchema(await text.text()),
};

/** A model, with a signature of all that it was inferred from. It is rebuilt, never migrated. */
export const MODELS: LocalTableSpec<{ signature: string; model: Model }> = {
  name: 'models',
  schema: z.object({ signature: z.string(), model: z.custom<Model>(isObject) }),
  usage: 'schemas',
};

/** How a host's schema differs from an earlier one. */
export interface SchemaHistory {
  /** When the earlier schema was last read, and when a difference was last found. */
  since: number;
  foundAt: number;
  changes: SchemaChange[];
  isReviewed: boolean;
}

export const EARLIER_SCHEMAS: LocalTableSpec<SchemaHistory & { endpoint: string; text: Blob }> = {
  name: 'earlierSchemas',
  schema: z.object({
    since: z.number(),
    foundAt: z.number(),
    changes: z.array(z.object({ severity: z.enum(SEVERITIES), text: z.string(), at: z.string().nullable() })),
    isReviewed: z.boolean(),
    endpoint: z.string(),
    text: z.instanceof(Blob),
  }),
  usage: 'schemas',
};
