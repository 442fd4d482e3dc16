import { allCredentialsOf } from '@/lib/session/connection/credentials';
import type { Host } from '@/lib/session/host/host';
import { memoryClaims } from '@/lib/session/store/memoryClaims';
import type { Store } from '@/lib/session/store/Store';
import { throttled } from '@/lib/values/throttled';
import type { HostStore } from '../storage/hostStore';
import { readHostVariables, secretValuesIn } from '../storage/hostVariables';
import { RecordTable } from '../storage/RecordTable';
import { peekSignInState, readSignInState, withTokenLock, writeSignInState } from '../storage/tokens';
import { stamp } from '../storage/watch';
import { storedModelOf } from './storedModel';
import { storeLesson } from './storeLesson';

/** A job writes many rows a second, and each announcement has every open view read again. */
const ANNOUNCEMENT_INTERVAL_MS = { data: 1000, jobs: 250 };

/** A session's store in the browser's storage. Only the worker has it open. */
export function browserStore(hosts: HostStore, hostId: string): Store {
  const announcer = (topic: 'data' | 'jobs'): (() => void) =>
    throttled(ANNOUNCEMENT_INTERVAL_MS[topic], () => stamp(topic, hostId).catch(console.error));
  const announce = {
    data: announcer('data'),
    jobs: announcer('jobs'),
    changes: () => stamp('changes', hostId),
  };

  return {
    ...memoryClaims(),
    readHost: () => hosts.read(hostId),
    readModel: storedModelOf,
    learn: (resourceId, lesson) => storeLesson(hostId, resourceId, lesson),
    ...secretStoreOf(hostId),
    announce: async (topic) => announce[topic](),
    noteState: (state) => hosts.noteState(hostId, state),
    table(spec) {
      const table = new RecordTable(spec);
      return {
        get: (id) => table.get(hostId, id),
        list: (segment) => table.list(hostId, segment),
        putMany: (entries) => table.putMany(hostId, entries),
        put: (id, value) => table.put(hostId, id, value),
        remove: (id) => table.remove(hostId, id),
        keepLast: (count) => table.keepLast(hostId, count),
      };
    },
  };
}

export function secretStoreOf(hostId: string): Pick<Store, 'secretVariables' | 'tokens'> {
  return {
    secretVariables: async (host) => secretValuesIn(await readHostVariables(host)).map(({ value }) => value),
    tokens: {
      withLock: (work) => withTokenLock(hostId, work),
      read: readSignInState,
      peek: peekSignInState,
      write: writeSignInState,
    },
  };
}

export function storedCredentialsOf(host: Host, others?: string[]): Promise<string[]> {
  return allCredentialsOf(secretStoreOf(host.id), host, others);
}
