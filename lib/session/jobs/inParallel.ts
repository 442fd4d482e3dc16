/** Enough to hide the latency, and too few to burden a server. */
export const REQUESTS_AT_ONCE = 4;

/** Works through items in order, a few at a time. After an error no more are begun, and those begun are awaited. */
export async function inParallel<T>(
  items: T[],
  work: (item: T) => Promise<void>,
  width = REQUESTS_AT_ONCE,
): Promise<void> {
  const queue = items.values();
  const errors: unknown[] = [];

  async function lane(): Promise<void> {
    for (const item of queue) {
      if (errors.length > 0) return;
      await work(item).catch((error: unknown) => errors.push(error));
    }
  }

  await Promise.all(Array.from({ length: width }, lane));
  if (errors.length > 0) throw errors[0];
}
