import { Worker } from 'node:worker_threads';
import { proxy, wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import pLimit from 'p-limit';
import type { Listener } from './database';
import type { Engine, TextQuery } from './engine';
import { Abandoned, ConnectionLost, STATEMENT_CANCELLED } from './errors';
import type { PgliteWorker } from './pgliteWorker';

/** Reopening takes about this long, so a statement that nobody waits for gets as much time to end by itself. */
const ABANDON_AFTER_MS = 1000;

interface Thread {
  worker: Worker;
  api: PgliteWorker;
}

/**
 * PGlite on a thread of its own, so that the server goes on answering. Nothing can interrupt a statement there, so
 * one that runs too long ends the thread. The next finds the files as after a crash, with all that was committed.
 */
export class ThreadedEngine implements Engine {
  readonly #folder: string;
  readonly #statementMs: number;
  readonly #inTurn = pLimit(1);
  #thread: Thread | undefined;
  #listening: Parameters<Engine['listen']> | undefined;
  /** Fails the call that is running. */
  #interrupt: ((error: Error) => void) | undefined;
  #isClosed = false;

  constructor(folder: string, statementMs: number) {
    this.#folder = folder;
    this.#statementMs = statementMs;
  }

  transaction<T>(work: (query: TextQuery) => Promise<T>, signal?: AbortSignal): Promise<T> {
    return this.#inTurn(async () => {
      if (signal?.aborted || this.#isClosed) throw new Abandoned();
      const thread = await this.#start();
      const query: TextQuery = (text, values) => this.#query(thread, text, values, signal);
      await query('begin');
      try {
        const result = await work(query);
        if (signal?.aborted) throw new Abandoned();
        await this.#query(thread, 'commit').catch((error: unknown) => {
          throw thread === this.#thread ? error : new ConnectionLost(error, true);
        });
        return result;
      } catch (error) {
        if (thread === this.#thread) await this.#query(thread, 'rollback');
        throw error;
      }
    });
  }

  listen(channel: string, listener: Listener): Promise<void> {
    return this.#inTurn(async () => {
      await (await this.#start()).api.listen(channel, proxy(listener.onMessage));
      this.#listening = [channel, listener];
    });
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    this.#interrupt?.(new Abandoned());
    await this.#inTurn(async () => {
      await this.#thread?.api.close();
      await this.#thread?.worker.terminate();
    });
  }

  async #start(): Promise<Thread> {
    if (!this.#thread) {
      const worker = new Worker(new URL('pgliteWorker.js', import.meta.url), { workerData: this.#folder });
      const api: PgliteWorker = wrap(nodeEndpoint(worker));
      const ready = new Promise<void>((resolve, reject) => {
        worker.on('error', (error) => (this.#interrupt ?? reject)(new ConnectionLost(error)));
        api.ready().then(resolve, reject);
      });
      this.#thread = { worker, api };
      try {
        await ready;
      } catch (error) {
        await this.#stop();
        throw error;
      }
      // Only this process writes, so nothing was missed meanwhile.
      if (this.#listening) await api.listen(this.#listening[0], proxy(this.#listening[1].onMessage));
    }
    return this.#thread;
  }

  async #stop(): Promise<void> {
    const worker = this.#thread?.worker;
    this.#thread = undefined;
    await worker?.terminate();
  }

  async #query(
    thread: Thread,
    text: string,
    values?: unknown[],
    signal?: AbortSignal,
  ): ReturnType<TextQuery> {
    if (thread !== this.#thread) throw new Abandoned();
    const interruptAfter = (ms: number, error: () => Error): number =>
      timers.push(setTimeout(() => this.#interrupt?.(error()), ms));
    const abandon = (): number => interruptAfter(ABANDON_AFTER_MS, () => new Abandoned());
    const timers: NodeJS.Timeout[] = [];
    interruptAfter(this.#statementMs, () => refusalOf({ message: 'Timed out', code: STATEMENT_CANCELLED }));
    signal?.addEventListener('abort', abandon);
    if (signal?.aborted) abandon();

    const answer = await new Promise<Awaited<ReturnType<PgliteWorker['query']>> | Error>((resolve) => {
      this.#interrupt = resolve;
      thread.api.query(text, values).then(resolve, resolve);
    });
    this.#interrupt = undefined;
    signal?.removeEventListener('abort', abandon);
    timers.forEach(clearTimeout);

    if ('rows' in answer) return answer;
    if ('refusal' in answer) throw refusalOf(answer.refusal);
    await this.#stop();
    throw answer;
  }
}

function refusalOf(fields: { message: string; code?: string }): Error {
  return Object.assign(new Error(), { severity: 'ERROR' }, fields);
}
