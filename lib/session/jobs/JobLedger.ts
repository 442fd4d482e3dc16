import { Failed } from '@/lib/values/failure';
import type { Store, StoredTable } from '../store/Store';
import type { JobRow, Task, TaskOutcome } from './job';
import type { StoredOutcome } from './jobTables';
import { idOfRow, outcomesTable, ROWS_PER_SEGMENT, segmentOf, tasksTable } from './jobTables';

/** Tasks never change, so they are stored many to a record. */
const TASKS_PER_RECORD = ROWS_PER_SEGMENT / 2;

/** One job's tasks, and the outcome of each that has one. */
export class JobLedger {
  readonly #tasks: StoredTable<Task[]>;
  readonly #outcomes: StoredTable<StoredOutcome>;

  constructor(store: Store, jobId: string) {
    this.#tasks = store.table(tasksTable(jobId));
    this.#outcomes = store.table(outcomesTable(jobId));
  }

  async open(tasks: Task[], storable: (task: Task, index: number) => Task): Promise<void> {
    for (let start = 0; start < tasks.length; start += TASKS_PER_RECORD) {
      const next = tasks.slice(start, start + TASKS_PER_RECORD);
      await this.#tasks.put(
        idOfRow(start),
        next.map((task, offset) => storable(task, start + offset)),
      );
    }
  }

  /** The rows of a job of this size, a segment at a time. */
  async *rows(size: number): AsyncGenerator<JobRow[]> {
    for (let start = 0; start < size; start += ROWS_PER_SEGMENT) {
      const segment = segmentOf(idOfRow(start));
      const tasks = (await this.#tasks.list(segment)).flat();
      // Outcomes go by their task's place, so with a task missing none could be trusted.
      if (tasks.length !== Math.min(ROWS_PER_SEGMENT, size - start))
        throw new Failed({
          kind: 'storage error',
          message: 'Part of this job could not be read, and was set aside.',
        });
      const outcomes = new Map(
        (await this.#outcomes.list(segment)).map(({ index, outcome }) => [index, outcome]),
      );
      yield tasks.map((task, offset) => ({
        index: start + offset,
        task,
        outcome: outcomes.get(start + offset),
      }));
    }
  }

  /** A row with no outcome goes back to "not sent". */
  store(rows: readonly { index: number; outcome?: TaskOutcome }[]): Promise<void> {
    return this.#outcomes.putMany(
      rows.map(({ index, outcome }) => [idOfRow(index), outcome && { index, outcome }]),
    );
  }

  async remove(): Promise<void> {
    await this.#tasks.keepLast(0);
    await this.#outcomes.keepLast(0);
  }
}
