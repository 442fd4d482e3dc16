import { Failed, messageOf } from '@/lib/values/failure';
import type { HostStore } from '../storage/hostStore';
import { models } from '../storage/schemas';
import { queryHistory } from '../storage/workbench';

const RECENT_HISTORY = 20;

/** What can be given up for room, cheapest first. Nothing that the user saved is among it. */
const SACRIFICES: ((hostId: string) => Promise<void>)[] = [
  (hostId) => models.remove(hostId),
  (hostId) => queryHistory.keepLast(hostId, RECENT_HISTORY),
];

/** Runs a write. While storage is too full for it, caches and then old history are dropped and it is run again. */
export async function makingRoom<T>(hosts: HostStore, write: () => Promise<T>): Promise<T> {
  for (let step = 0; ; step++) {
    try {
      return await write();
    } catch (error) {
      if (error instanceof Failed) throw error;
      const sacrifice = isFull(error) && SACRIFICES[step];
      if (!sacrifice) {
        const message = isFull(error) ? 'The browser’s storage is full.' : messageOf(error);
        throw new Failed({ kind: 'storage error', message });
      }
      await Promise.allSettled((await hosts.list()).hosts.map(({ id }) => sacrifice(id)));
    }
  }
}

/** IndexedDB names the error. Extension storage only words it, and differently in each browser. */
function isFull(error: unknown): boolean {
  return /quota|no.space/i.test(String(error));
}
