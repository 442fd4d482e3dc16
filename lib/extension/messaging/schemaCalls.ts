import type { BrokenWork } from '@/lib/features/schema/brokenWork';
import type { SchemaHistory, SchemaInfo } from '@/lib/features/stored/specs/schemas';
import type { OnHost, WorkerCall } from './protocol';

export interface SchemaCalls {
  /** Where the stored schema came from, and how it last changed. */
  'schema.about': WorkerCall<OnHost, { info: SchemaInfo | null; history: SchemaHistory | null }>;
  /** The saved operations that its last change broke. */
  'schema.brokenWork': WorkerCall<OnHost, BrokenWork>;
  /** Changes found after `foundAt` have not been seen, and stay unreviewed. */
  'schema.markReviewed': WorkerCall<OnHost<{ foundAt: number }>, void>;
}
