import type { GraphQLResult } from '@/lib/operations/execute';
import type { RecordReader } from '@/lib/operations/loadRecord';
import type { Plan } from '@/lib/operations/plan';
import type { Review } from './review';

/** The way to a host for one write. */
export interface WriteChannel extends RecordReader {
  /** Sends a mutation, once. */
  send(plan: Plan): Promise<GraphQLResult>;
  /** What carries it may send it a second time by itself, as browsers do. */
  mayResend: boolean;
  /** Hears that the server has accepted the write, before that is checked. */
  onAccepted?(review: Review): Promise<void>;
}
