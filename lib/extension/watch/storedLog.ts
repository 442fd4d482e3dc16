import { browser } from 'wxt/browser';
import { KEYS } from '@/lib/features/stored/keys';
import type { WatchedOperation } from '@/lib/features/watch/operation';
import { WatchLog } from '@/lib/features/watch/WatchLog';
import { throttled } from '@/lib/values/throttled';
import { stampKey } from '../storage/watch';

const PREFIX = `${KEYS.watchLog}/`;
const SAVE_INTERVAL_MS = 250;

/** The log, copied to session storage so that it outlives the worker. That is memory, and is emptied by an update. */
export async function openLog(): Promise<WatchLog> {
  const { session } = browser.storage;
  const kept = Object.entries(await session.get(null)).filter(([key]) => key.startsWith(PREFIX));
  const changed = new Set<string>();

  async function save(): Promise<void> {
    const entries = [...changed].map((id) => [PREFIX + id, log.get(id)] as const);
    changed.clear();
    await session.remove(entries.filter(([, operation]) => !operation).map(([key]) => key));
    await session.set(Object.fromEntries(entries.filter(([, operation]) => operation)));
    await stampKey(KEYS.watchLog);
  }
  const saveSoon = throttled(SAVE_INTERVAL_MS, () =>
    navigator.locks.request(KEYS.watchLog, save).catch(console.error),
  );

  const log = new WatchLog(
    kept.map(([, operation]) => operation as WatchedOperation),
    (id) => {
      changed.add(id);
      saveSoon();
    },
  );
  return log;
}
