import pLimit from 'p-limit';

/** Enough to hide the latency, and too few to burden a server. */
export const REQUESTS_AT_ONCE = 4;

/** Works through items in order, a few at a time. After an error no more are begun, and those begun are awaited. */
export async function inParallel<T>(
  items: T[],
  work: (item: T) => Promise<void>,
  concurrency = REQUESTS_AT_ONCE,
): Promise<void> {
  const errors: unknown[] = [];
  await pLimit(concurrency).map(items, async (item) => {
    if (errors.length === 0) await work(item).catch((error: unknown) => errors.push(error));
  });
  if (errors.length > 0) throw errors[0];
}
