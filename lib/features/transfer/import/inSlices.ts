const SLICE_MS = 15;

/** Does the work for each item in turn, with pauses in which a page can draw, and can cancel. */
export async function inSlices<T>(
  items: T[],
  signal: AbortSignal | undefined,
  work: (item: T) => unknown,
): Promise<void> {
  let sliceEnd = performance.now() + SLICE_MS;
  for (const item of items) {
    const result = work(item);
    if (result instanceof Promise) await result;
    if (performance.now() < sliceEnd) continue;
    await new Promise((resume) => setTimeout(resume));
    signal?.throwIfAborted();
    sliceEnd = performance.now() + SLICE_MS;
  }
}
