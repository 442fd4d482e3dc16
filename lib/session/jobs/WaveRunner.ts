import pLimit from 'p-limit';
import { collectionAt } from '@/lib/operations/address';
import { batchedReader } from '@/lib/operations/batch/batchedReader';
import type { Batching } from '@/lib/operations/batch/planBatch';
import type { Reader } from '@/lib/operations/execute';
import { ReadFailure } from '@/lib/operations/execute';
import type { Row } from '@/lib/operations/rows';
import { RateLimitBackoff, withBackoff } from '@/lib/transport/RateLimitBackoff';
import { Failed } from '@/lib/values/failure';
import { REQUESTS_AT_ONCE } from '@/lib/values/inParallel';
import { watchedValues } from '../writes/review';
import { BatchSender, WAVE_LIMITS } from './BatchSender';
import { BatchSize } from './BatchSize';
import { EraseGuard } from './EraseGuard';
import type { JobRow, Task } from './job';
import type { PreparedTask } from './prepareTask';
import { prepareTask } from './prepareTask';
import type { TaskChannel, TaskEnd } from './sendTask';
import { sendTask } from './sendTask';
import type { TaskRunner } from './TaskRunner';
import { withAwaitedKeys } from './withAwaitedKeys';

/** A row whose write is planned. */
interface ReadyRow extends JobRow {
  write: PreparedTask & { ok: true };
  batching: Batching;
}

/** The ways to read before a write and after it. */
interface Readers {
  before: Reader;
  after: Reader;
}

/**
 * Takes rows through the steps of a single write together: each is planned, guarded, sent, checked and stored by
 * itself, and only their requests are shared.
 */
export class WaveRunner {
  readonly size = new BatchSize();
  /** Whatever must stop the job. Nothing more is sent after the first. */
  readonly errors: unknown[] = [];
  readonly #runner: TaskRunner;
  readonly #readers: Record<'single' | 'batched', Readers>;
  readonly #sender: BatchSender;
  readonly #backoff: RateLimitBackoff;
  readonly #guards = new Map<string | undefined, EraseGuard>();
  readonly #existing = new Map<string, Row>();
  readonly #inTurn = pLimit(REQUESTS_AT_ONCE);
  /** When the batch after the last may be sent. */
  #turn: Promise<unknown> = Promise.resolve();
  #wasThrottled = false;

  constructor(runner: TaskRunner) {
    const { model, signal, onWait } = runner;
    const before = { model, execute: withBackoff(runner.execute, signal, onWait) };
    const after = { model, execute: withBackoff(runner.readBack, undefined, onWait) };
    this.#runner = runner;
    this.#readers = {
      single: { before, after },
      batched: { before: batchedReader(before), after: batchedReader(after) },
    };
    this.#sender = new BatchSender(runner);
    this.#backoff = new RateLimitBackoff(signal, onWait);
  }

  guardOf({ collectionId }: Task): EraseGuard {
    if (!this.#guards.has(collectionId)) this.#guards.set(collectionId, new EraseGuard());
    return this.#guards.get(collectionId) as EraseGuard;
  }

  /** Gives the rows that are known not to be written, and should be tried again. It never throws. */
  async run(rows: JobRow[]): Promise<JobRow[]> {
    const turn = this.#turn;
    let passTurn = (): void => {};
    if (rows.length > 1) this.#turn = new Promise<void>((resolve) => (passTurn = resolve));
    try {
      await this.#backoff.turn();
      const ready = await this.#prepare(rows);
      await turn;
      const startedAt = Date.now();
      // A create erases nothing, so the next wave need not wait until this one is checked.
      const ends = await this.#send(
        ready,
        ready.every(({ task }) => task.kind === 'create') ? passTurn : undefined,
      );
      this.#adapt(ready, ends, rows.length, Date.now() - startedAt);
      return ready.filter((_row, place) => ends[place]?.isOpen).map(({ index, task }) => ({ index, task }));
    } catch (error) {
      this.errors.push(error);
      return [];
    } finally {
      passTurn();
    }
  }

  /** Every row is seen to its end, whatever becomes of the others. */
  #each<Row, Result>(rows: Row[], work: (row: Row) => Promise<Result>): Promise<(Result | undefined)[]> {
    const note = (error: unknown): undefined => void this.errors.push(error);
    return Promise.all(rows.map((row) => work(row).catch(note)));
  }

  async #prepare(rows: JobRow[]): Promise<ReadyRow[]> {
    const { model, store, keyMadeBy, ...runner } = this.#runner;
    const id = rows[0]?.task.collectionId;
    const collection = id ? collectionAt(model, { collection: id }) : runner.collection;
    const context = { ...this.#readersFor(rows).before, collection, variant: id ? {} : runner.variant };

    const ready = await this.#each(rows, async ({ index, task }): Promise<ReadyRow | undefined> => {
      const assurances = { existing: this.#existing, accepts: () => task.isPutBack === true };
      const whole = withAwaitedKeys(task, collection, keyMadeBy);
      const write = 'ok' in whole ? whole : await prepareTask(context, whole, assurances).catch(asUnread);
      if (write.ok) return { index, task, write, batching: this.#sender.batchingOf(write.plan) };
      const status = write.reason === 'unchanged' ? 'unchanged' : 'failed';
      await store({
        index,
        task,
        outcome: { key: task.key, before: {}, after: {}, status, message: write.message },
      });
      return undefined;
    });
    return ready.filter((row) => row !== undefined);
  }

  #send(rows: ReadyRow[], onAnswered?: () => void): Promise<(TaskEnd | undefined)[]> {
    const runner = this.#runner;
    const single: TaskChannel = { ...runner, ...this.#readersFor(rows).after };
    const batchings = new Map(rows.map(({ write, batching }) => [write.plan, batching]));
    const shared: TaskChannel = {
      ...single,
      send: (plan, onSending) =>
        this.#sender.send({ plan, batching: batchings.get(plan) as Batching, onSending, onAnswered }),
    };

    return this.#each(rows, (row) => {
      const { task, write } = row;
      const { plan, before } = write;
      const exposed = before && plan.kind === 'update' ? watchedValues(runner.model, plan, before) : {};
      const channel = rows.length > 1 && row.batching.by !== 'none' ? shared : single;
      const attempt = (): Promise<TaskEnd | undefined> =>
        this.guardOf(task).send(task.number, exposed, async () => {
          if (this.errors.length > 0) return undefined;
          const end = await sendTask(channel, row, write);
          if (end.review?.lesson)
            await runner.learn(task.collectionId ?? runner.collection.id, end.review.lesson);
          requireKeyKept(task, end);
          return end;
        });
      return channel === shared ? attempt() : this.#inTurn(attempt);
    });
  }

  #readersFor(rows: JobRow[]): Readers {
    return this.#readers[rows.length > 1 ? 'batched' : 'single'];
  }

  /** Sets the size and the pace of the next waves by how this one went. */
  #adapt(ready: ReadyRow[], ends: (TaskEnd | undefined)[], size: number, ms: number): void {
    const throttle = ends.find((end) => end?.throttle)?.throttle;
    // A batch may cost more than the host ever allows at once, but mostly it is the requests that are counted.
    const hasFailed = throttle ? this.#wasThrottled : ends.some((end) => end?.isOpen);
    if (hasFailed) this.size.noteFailure(size);
    else if (!throttle)
      this.size.noteSuccess(size, ms, Math.min(...ready.map(({ batching }) => WAVE_LIMITS[batching.by])));
    if (ends.some((end) => end && !end.isOpen && !end.review)) this.size.noteBadRow();

    this.#wasThrottled = throttle !== undefined;
    if (!throttle || ends.some((end) => end?.review)) this.#backoff.noteSuccess();
    if (throttle) this.#backoff.noteRefusal(throttle);
  }
}

function asUnread(error: unknown): { ok: false; reason: 'unread'; message: string } {
  if (!(error instanceof ReadFailure)) throw error;
  return { ok: false, reason: 'unread', message: `It could not be read first: ${error.message}` };
}

/** Whatever refers to the later rows by their keys would find other records. */
function requireKeyKept({ kind, key, number }: Task, { review }: TaskEnd): void {
  const lost =
    kind === 'create'
      ? Object.keys(key ?? {}).filter((name) => Object.hasOwn(review?.notSaved ?? {}, name))
      : [];
  if (lost.length === 0) return;
  const message = `The job stopped at row ${number}. The server gave the new record another ${lost.join(', ')} than the row has.`;
  throw new Failed({ kind: 'refused', message });
}
