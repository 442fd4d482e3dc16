import type { Failure } from '@/lib/values/failure';
import type { JsonObject } from '@/lib/values/json';
import { isObject } from '@/lib/values/json';
import type { Format, TableSpec } from '../store/format';
import { z } from '../store/zod';
import type { Job, Tally, Task, TaskOutcome } from './job';
import { TALLIED } from './job';

const values = z.custom<JsonObject>(isObject);
const names = z.array(z.string());

export const JOBS: TableSpec<Job> = {
  name: 'jobs',
  schema: z.object({
    id: z.string(),
    at: z.number(),
    kind: z.enum(['import', 'copy', 'update', 'delete', 'undo', 'run']),
    title: z.string(),
    collectionId: z.string(),
    operation: z
      .object({
        document: z.string(),
        operationName: z.string().nullable(),
        headers: z.record(z.string(), z.string()),
      })
      .optional(),
    secretVariables: names.optional(),
    otherCollections: names.optional(),
    listArguments: values.optional(),
    withheld: names.optional(),
    isJson: z.boolean(),
    undoes: z.string().optional(),
    leaves: z.number().optional(),
    mends: z.object({ jobId: z.string(), differing: z.number() }).optional(),
    endpoint: z.string(),
    confirmed: z.boolean(),
    hasSideEffects: z.boolean().optional(),
    state: z.enum(['interrupted', 'paused', 'cancelled', 'finished']),
    tally: z.record(z.enum(TALLIED), z.number()),
    failure: z.custom<Pick<Failure, 'kind' | 'message' | 'mend'>>(isObject).optional(),
  }),
  migrations: [withCategory('differing'), withCategory('succeeded')],
};

function withCategory(category: keyof Tally): (older: unknown) => Job {
  return (job) => ({ ...(job as Job), tally: { ...(job as Job).tally, [category]: 0 } });
}

const BATCH: Format<Task[]> = {
  schema: z.array(
    z.object({
      number: z.number(),
      kind: z.enum(['create', 'update', 'delete', 'run']),
      collectionId: z.string().optional(),
      key: values.nullable(),
      variant: values.optional(),
      addsVariant: z.boolean().optional(),
      isUndo: z.boolean().optional(),
      isPutBack: z.boolean().optional(),
      label: z.string().nullable(),
      before: values,
      after: values,
      cells: values.optional(),
      withheld: names.optional(),
      awaits: z
        .array(z.object({ task: z.number(), field: z.string().optional(), position: z.number().optional() }))
        .optional(),
      origin: z.object({ id: z.string(), marks: z.record(z.string(), z.string()) }).optional(),
    }),
  ),
};

export interface StoredOutcome {
  index: number;
  outcome: TaskOutcome;
}

const ENTRY: Format<StoredOutcome> = {
  schema: z.object({
    index: z.number(),
    outcome: z.object({
      status: z.enum(['done', 'differing', 'unchanged', 'failed', 'unknown']),
      message: z.string().optional(),
      key: values.nullable(),
      before: values,
      after: values,
      unasked: names.optional(),
      withheld: names.optional(),
    }),
  }),
};

const UNREADABLE: TaskOutcome = {
  status: 'unknown',
  message: 'Its stored outcome could not be read.',
  key: null,
  before: {},
  after: {},
};

/** A job is read this many rows at a time, so that its size costs no memory. */
export const ROWS_PER_SEGMENT = 1000;

export function idOfRow(index: number): string {
  return String(index).padStart(10, '0');
}

export function segmentOf(id: string): string {
  return id.slice(0, -Math.log10(ROWS_PER_SEGMENT));
}

export function tasksTable(jobId: string): TableSpec<Task[]> {
  return { name: `jobTasks:${jobId}`, ...BATCH, segmentOf };
}

export function outcomesTable(jobId: string): TableSpec<StoredOutcome> {
  return {
    name: `jobOutcomes:${jobId}`,
    ...ENTRY,
    segmentOf,
    // An outcome that was set aside must not pass for a task that was never sent.
    standIn: (id) => ({ index: Number(id), outcome: UNREADABLE }),
  };
}
