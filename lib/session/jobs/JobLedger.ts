import { Table } from '@/lib/extension/storage/table';
import { Failed, type Failure } from '@/lib/values/failure';
import { isObject, type JsonObject } from '@/lib/values/json';
import type { Format } from '../store/format';
import { z } from '../store/zod';
import { type Job, sizeOf, TALLIED, type Task, type TaskOutcome } from './job';

/** Tasks never change, so they are stored many to a record. */
const TASKS_PER_BATCH = 500;

const values = z.custom<JsonObject>(isObject);
const names = z.array(z.string());

export const jobs = new Table<Job>({
  name: 'jobs',
  schema: z.object({
    id: z.string(),
    at: z.number(),
    kind: z.enum(['import', 'update', 'delete', 'undo']),
    title: z.string(),
    collectionId: z.string(),
    listArguments: values.optional(),
    withheld: names.optional(),
    isJson: z.boolean(),
    undoes: z.string().optional(),
    mends: z.object({ jobId: z.string(), differing: z.number() }).optional(),
    endpoint: z.string(),
    confirmed: z.boolean(),
    hasSideEffects: z.boolean().optional(),
    state: z.enum(['interrupted', 'paused', 'cancelled', 'finished']),
    tally: z.record(z.enum(TALLIED), z.number()),
    failure: z.custom<Pick<Failure, 'kind' | 'message' | 'mend'>>(isObject).optional(),
  }),
  migrations: [(job) => ({ ...(job as Job), tally: { ...(job as Job).tally, differing: 0 } })],
});

const BATCH: Format<Task[]> = {
  schema: z.array(
    z.object({
      number: z.number(),
      kind: z.enum(['create', 'update', 'delete']),
      key: values.nullable(),
      variant: values.optional(),
      addsVariant: z.boolean().optional(),
      isUndo: z.boolean().optional(),
      label: z.string().nullable(),
      before: values,
      after: values,
      cells: values.optional(),
      withheld: names.optional(),
    }),
  ),
};

interface Entry {
  index: number;
  outcome: TaskOutcome;
}

const ENTRY: Format<Entry> = {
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

/** One job's tasks, and the outcome of each that has one. */
export class JobLedger {
  readonly #hostId: string;
  readonly #batches: Table<Task[]>;
  readonly #entries: Table<Entry>;

  constructor(hostId: string, jobId: string) {
    this.#hostId = hostId;
    this.#batches = new Table({ name: `jobTasks:${jobId}`, ...BATCH });
    this.#entries = new Table({
      name: `jobOutcomes:${jobId}`,
      ...ENTRY,
      // An outcome that was set aside must not pass for a task that was never sent.
      standIn: (id) => ({ index: Number(id), outcome: UNREADABLE }),
    });
  }

  async open(tasks: Task[], storable: (task: Task) => Task): Promise<void> {
    for (let start = 0; start < tasks.length; start += TASKS_PER_BATCH) {
      await this.#batches.put(
        this.#hostId,
        idOf(start),
        tasks.slice(start, start + TASKS_PER_BATCH).map(storable),
      );
    }
  }

  /** Outcomes go by their task's place, so with a batch missing none could be trusted. */
  async read({ tally }: Job): Promise<{ tasks: Task[]; outcomes: Map<number, TaskOutcome> }> {
    const tasks = (await this.#batches.list(this.#hostId)).flat();
    if (tasks.length !== sizeOf(tally)) {
      throw new Failed({
        kind: 'storage error',
        message: 'Part of this job could not be read, and was set aside.',
      });
    }
    const entries = await this.#entries.list(this.#hostId);
    return { tasks, outcomes: new Map(entries.map(({ index, outcome }) => [index, outcome])) };
  }

  store(index: number, outcome: TaskOutcome | undefined): Promise<void> {
    if (!outcome) return this.#entries.remove(this.#hostId, idOf(index));
    return this.#entries.put(this.#hostId, idOf(index), { index, outcome });
  }

  async remove(): Promise<void> {
    await this.#batches.keepLast(this.#hostId, 0);
    await this.#entries.keepLast(this.#hostId, 0);
  }
}

function idOf(index: number): string {
  return String(index).padStart(10, '0');
}
