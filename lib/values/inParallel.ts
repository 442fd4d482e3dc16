import pLimit from 'p-limit';

/** Enough to hide the latency, and too few to burden a server. */
export const REQUESTS_AT_ONCE = 4;

/** Works through items in order, a few at a time. After an error no more are begun, and those begun are awaited. */
export async function inParallel<T, Result>(
  items: T[],
  work: (item: T) => Promise<Result>,
  concurrency = REQUESTS_AT_ONCE,
): Promise<Result[]> {
  const errors: unknown[] = [];
  const results = await pLimit(concurrency).map(items, (item) =>
    errors.length > 0 ? undefined : work(item).catch((error: unknown) => void errors.push(error)),
  );
  if (errors.length > 0) throw errors[0];
  return results as Result[];
}

const GROUP_SIZE = 1000;

/** Works on many items at once, so that a batched reader can join their requests. */
export async function inGroups<T, Result>(items: T[], work: (item: T) => Promise<Result>): Promise<Result[]> {
  const results: Result[] = [];
  for (let start = 0; start < items.length; start += GROUP_SIZE)
    results.push(...(await Promise.all(items.slice(start, start + GROUP_SIZE).map(work))));
  return results;
}
