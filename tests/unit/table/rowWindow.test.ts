import { expect, it, vi } from 'vitest';
import { createLimiter } from '@/lib/features/table/limiter';
import { heldRows, MAX_HELD_ROWS, RowWindow, rowAt } from '@/lib/features/table/rowWindow';

/** A window on `ids`, paged by keyset, 100 at a time. */
function windowOn(ids: number[]) {
  const load = vi.fn(async (position) => {
    const rest = ids.filter((id) => id > (position?.cursor ?? -1));
    const rows = rest.slice(0, 100).map((id) => ({ id }));
    const next = rest.length > 100 ? { cursor: rows.at(-1).id, offset: (position?.offset ?? 0) + 100 } : null;
    return { rows, next, total: ids.length, failedColumns: [], withheld: 0 };
  });
  const window = new RowWindow(load);
  window.subscribe(() => {});
  const settled = () =>
    vi.waitUntil(() => window.getState().activity !== 'loading' && window.getState(), { interval: 1 });
  function show(first: number, last: number) {
    window.want(first, last);
    return settled();
  }
  return { window, load, show, settled };
}

const upTo = (count: number) => Array.from({ length: count }, (_, id) => id);

it('reads only as far as is wanted', async () => {
  const { show, load } = windowOn(upTo(1000));
  expect(await show(0, 20)).toMatchObject({ count: 100, hasMore: true });
  expect((await show(60, 80)).count).toBe(200);
  expect(load).toHaveBeenCalledTimes(2);
});

it('holds a bounded number of rows, and reads again those that it let go', async () => {
  const { show } = windowOn(upTo(20_000));
  const atEnd = await show(19_980, 19_999);
  expect([atEnd.count, atEnd.hasMore, rowAt(atEnd, 19_999), rowAt(atEnd, 5000)]).toEqual([
    20_000,
    false,
    { id: 19_999 },
    undefined,
  ]);
  expect(heldRows(atEnd).length).toBeLessThanOrEqual(MAX_HELD_ROWS);
  expect(rowAt(await show(5000, 5020), 5000)).toEqual({ id: 5000 });
});

it('neither repeats nor skips a row after one is deleted', async () => {
  const ids = upTo(350);
  const { window, show, settled } = windowOn(ids);
  await show(0, 349);
  ids.splice(10, 1);
  window.invalidate();
  expect(heldRows(await settled()).map(({ id }) => id)).toEqual(ids);
});

it('has the new rows when a refresh resolves, even one that another overtook', async () => {
  const ids = upTo(3);
  const { window, show } = windowOn(ids);
  await show(0, 2);
  ids.push(3);
  const refreshing = window.refresh();
  window.invalidate();
  await refreshing;
  expect(window.getState()).toMatchObject({ count: 4, activity: 'idle' });
});

it('keeps its rows when a page fails, and goes on only when asked', async () => {
  const { window, load, show, settled } = windowOn(upTo(300));
  await show(0, 20);
  load.mockRejectedValueOnce(new Error('Down'));
  expect(await show(80, 99)).toMatchObject({ activity: 'failed', count: 100 });
  expect((await show(81, 99)).activity).toBe('failed');
  window.resume();
  expect(await settled()).toMatchObject({ activity: 'idle', count: 200 });
});

it('limits how many tasks run at once, and skips those that were aborted', async () => {
  const inTurn = createLimiter(3);
  const counts = { running: 0, most: 0, started: 0 };
  async function task() {
    counts.started++;
    counts.most = Math.max(counts.most, ++counts.running);
    await new Promise((resolve) => setTimeout(resolve));
    counts.running--;
  }
  await Promise.allSettled(
    upTo(10).map((index) => inTurn(task, index === 7 ? AbortSignal.abort() : undefined)),
  );
  expect(counts).toEqual({ running: 0, most: 3, started: 9 });
});
