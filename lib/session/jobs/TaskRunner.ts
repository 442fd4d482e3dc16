import type { Lesson } from '@/lib/model/corrections';
import type { Execute, GraphQLResult } from '@/lib/operations/execute';
import type { Plan } from '@/lib/operations/plan';
import type { Key } from '@/lib/operations/rows';
import type { JobRow } from './job';
import type { CollectionContext } from './prepareTask';

/** What a job needs from whoever runs it: the worker, a command or a test. */
export interface TaskRunner extends CollectionContext {
  /** Sends a mutation once, and only after `onSending` has resolved. */
  send(plan: Plan, onSending: () => Promise<void>): Promise<GraphQLResult>;
  /** Reads a record back after its write. Unlike `execute`, it goes on when the job is paused. */
  readBack: Execute;
  /** As for a `WriteChannel`. */
  mayResend: boolean;
  /** Keeps what a write has taught, for when the job is resumed and for every later write. */
  learn(collectionId: string, lesson: Lesson): Promise<void>;
  /** Stores a task's outcome. With none, it goes back to "not sent". */
  store(row: JobRow): Promise<void>;
  /** The key of the record that the task at this place has made. */
  keyMadeBy(index: number): Key | undefined;
  /** No task is begun after it aborts. Those on their way are seen to their end. */
  signal: AbortSignal;
  onWait?(until: number): void;
}
