import { Failed } from '@/lib/values/failure';
import type { Store, StoredTable } from '../store/Store';
import { type Job, sizeOf, type Task, type TaskOutcome } from './job';
import type { StoredOutcome } from './jobTables';
import { outcomesTable, tasksTable } from './jobTables';

/** Tasks never change, so they are stored many to a record. */
const TASKS_PER_BATCH = 500;

/** One job's tasks, and the outcome of each that has one. */
export class JobLedger {
  readonly #batches: StoredTable<Task[]>;
  readonly #entries: StoredTable<StoredOutcome>;

  constructor(store: Store, jobId: string) {
    this.#batches = store.table(tasksTable(jobId));
    this.#entries = store.table(outcomesTable(jobId));
  }

  async open(tasks: Task[], storable: (task: Task) => Task): Promise<void> {
    for (let start = 0; start < tasks.length; start += TASKS_PER_BATCH) {
      await this.#batches.put(idOf(start), tasks.slice(start, start + TASKS_PER_BATCH).map(storable));
    }
  }

  /** Outcomes go by their task's place, so with a batch missing none could be trusted. */
  async read({ tally }: Job): Promise<{ tasks: Task[]; outcomes: Map<number, TaskOutcome> }> {
    const tasks = (await this.#batches.list()).flat();
    if (tasks.length !== sizeOf(tally)) {
      throw new Failed({
        kind: 'storage error',
        message: 'Part of this job could not be read, and was set aside.',
      });
    }
    const entries = await this.#entries.list();
    return { tasks, outcomes: new Map(entries.map(({ index, outcome }) => [index, outcome])) };
  }

  store(index: number, outcome: TaskOutcome | undefined): Promise<void> {
    if (!outcome) return this.#entries.remove(idOf(index));
    return this.#entries.put(idOf(index), { index, outcome });
  }

  async remove(): Promise<void> {
    await this.#batches.keepLast(0);
    await this.#entries.keepLast(0);
  }
}

function idOf(index: number): string {
  return String(index).padStart(10, '0');
}
