import 'fake-indexeddb/auto';
import { beforeEach, vi } from 'vitest';
import { fakeBrowser } from 'wxt/testing/fake-browser';
import { database, STORE } from '@/lib/extension/storage/database';

/** Gives each test empty storage, and the Web Locks that Node 20 lacks. The test file mocks `wxt/browser`. */
export function withFakeStorage(): void {
  const queues = new Map<string, Promise<unknown>>();
  function request(name: string, work: () => unknown) {
    const done = (queues.get(name) ?? Promise.resolve()).then(work);
    queues.set(
      name,
      done.catch(() => {}),
    );
    return done;
  }
  vi.stubGlobal('navigator', { locks: { request } });

  beforeEach(async () => {
    vi.restoreAllMocks();
    fakeBrowser.reset();
    await (await database()).clear(STORE);
  });
}

/** All that is stored, as text to search. */
export async function storedText(areas = ['local', 'session']): Promise<string> {
  const db = await database();
  const items = await Promise.all(areas.map((area) => fakeBrowser.storage[area].get()));
  return JSON.stringify([items, await db.getAllKeys(STORE), await db.getAll(STORE)]);
}
