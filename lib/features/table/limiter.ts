import pLimit from 'p-limit';

export type Limiter = <T>(task: () => Promise<T>, signal?: AbortSignal) => Promise<T>;

/** Runs tasks in order, `concurrency` at a time. One whose signal aborts while it waits is never started. */
export function createLimiter(concurrency: number): Limiter {
  const limit = pLimit(concurrency);
  return (task, signal) =>
    limit(() => {
      signal?.throwIfAborted();
      return task();
    });
}
