import pLimit from 'p-limit';
import { collectionAt } from '@/lib/operations/address';
import { batchedReader } from '@/lib/operations/batch/batchedReader';
import type { Reader } from '@/lib/operations/execute';
import { ReadFailure } from '@/lib/operations/execute';
import type { Row } from '@/lib/operations/rows';
import { RateLimitBackoff, withBackoff } from '@/lib/transport/RateLimitBackoff';
import { Failed } from '@/lib/values/failure';
import { REQUESTS_AT_ONCE } from '@/lib/values/inParallel';
import { watchedValues } from '../writes/review';
import { BatchSender } from './BatchSender';
import { BatchSize } from './BatchSize';
import { EraseGuard } from './EraseGuard';
import type { JobRow, Task } from './job';
import type { PreparedTask } from './prepareTask';
import { prepareTask } from './prepareTask';
import type { TaskEnd } from './sendTask';
import { sendTask } from './sendTask';
import type { TaskRunner } from './TaskRunner';
import { withAwaitedKeys } from './withAwaitedKeys';

/** A row whose write is planned. */
interface ReadyRow extends JobRow {
  write: PreparedTask & { ok: true };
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
    const isBatch = rows.length > 1;
    const readers = this.#readers[isBatch ? 'batched' : 'single'];
    const turn = this.#turn;
    let passTurn = (): void => {};
    if (isBatch) this.#turn = new Promise<void>((resolve) => (passTurn = resolve));

    const [isOpen] = await this.#each([undefined], () => this.#backoff.turn().then(() => true));
    const ready = isOpen
      ? (await this.#each(rows, (row) => this.#prepare(readers.before, row))).flatMap((row) => row ?? [])
      : [];
    await turn;
    // A create erases nothing, so the next wave need not wait until this one is checked.
    const onAnswered = ready.every(({ task }) => task.kind === 'create') ? passTurn : undefined;
    const startedAt = Date.now();
    const ends = await this.#each(ready, (row) => this.#send(readers.after, row, isBatch, onAnswered));
    await this.#each([undefined], async () => this.#adapt(ready, ends, rows.length, Date.now() - startedAt));
    passTurn();
    return ready.filter((_row, place) => ends[place]?.isOpen).map(({ index, task }) => ({ index, task }));
  }

  #each<T, Result>(items: T[], work: (item: T) => Promise<Result>): Promise<(Result | undefined)[]> {
    return Promise.all(
      items.map((item) => work(item).catch((error: unknown) => void this.errors.push(error))),
    );
  }

  async #prepare(reader: Reader, { index, task }: JobRow): Promise<ReadyRow | undefined> {
    const runner = this.#runner;
    const collection = task.collectionId
      ? collectionAt(runner.model, { collection: task.collectionId })
      : runner.collection;
    const context = { ...reader, collection, variant: task.collectionId ? {} : runner.variant };
    const assurances = { existing: this.#existing, accepts: () => task.isPutBack === true };
    const whole = withAwaitedKeys(task, collection, runner.keyMadeBy);
    const write = 'ok' in whole ? whole : await prepareTask(context, whole, assurances).catch(asUnread);
    if (write.ok) return { index, task, write };
    const status = write.reason === 'unchanged' ? 'unchanged' : 'failed';
    await runner.store({
      index,
      task,
      outcome: { key: task.key, before: {}, after: {}, status, message: write.message },
    });
    return undefined;
  }

  async #send(
    reader: Reader,
    { write, ...row }: ReadyRow,
    isBatch: boolean,
    onAnswered?: () => void,
  ): Promise<TaskEnd | undefined> {
    const runner = this.#runner;
    const { plan, before } = write;
    const exposed = before && plan.kind === 'update' ? watchedValues(runner.model, plan, before) : {};
    const sharesRequest = isBatch && this.#sender.takes(plan);
    const send: TaskRunner['send'] = sharesRequest
      ? (planned, onSending) => this.#sender.send({ plan: planned, onSending }).finally(onAnswered)
      : runner.send;

    const attempt = (): Promise<TaskEnd | undefined> =>
      this.guardOf(row.task).send(row.task.number, exposed, async () => {
        if (this.errors.length > 0) return undefined;
        const end = await sendTask({ ...runner, ...reader, send }, row, write);
        if (end.review?.lesson)
          await runner.learn(row.task.collectionId ?? runner.collection.id, end.review.lesson);
        requireKeyKept(row.task, end);
        return end;
      });
    return sharesRequest ? attempt() : this.#inTurn(attempt);
  }

  /** Sets the size and the pace of the next waves by how this one went. */
  #adapt(ready: ReadyRow[], ends: (TaskEnd | undefined)[], size: number, ms: number): void {
    const throttle = ends.find((end) => end?.throttle)?.throttle;
    // A batch may cost more than the host ever allows at once, but mostly it is the requests that are counted.
    const hasFailed = throttle ? this.#wasThrottled : ends.some((end) => end?.isOpen);
    if (hasFailed) this.size.noteFailure(size);
    else if (!throttle)
      this.size.noteSuccess(size, ms, this.#sender.limitFor(ready.map(({ write }) => write.plan)));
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
