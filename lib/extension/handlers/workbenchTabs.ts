import { startOfOperation } from '@/lib/features/workbench/operationAt';
import { isSame, nameOf, newTab, type QueryTab } from '@/lib/features/workbench/query';
import { withoutSecrets } from '@/lib/features/workbench/secrets';
import type { Host } from '@/lib/session/host/host';
import { stamp } from '../storage/watch';
import { queryHistory, queryTabs } from '../storage/workbench';
import { keepSecretsOf } from '../worker/keepSecretsOf';
import { makingRoom } from '../worker/makingRoom';
import { remember } from '../worker/remember';
import type { Services } from '../worker/services';
import type { Handlers } from './types';

export function workbenchTabHandlers({ hosts }: Services): Handlers<`query${'Tabs' | 'History'}.${string}`> {
  function change<T>(hostId: string, work: (host: Host) => Promise<T>): Promise<T> {
    return navigator.locks.request(`queryTabs:${hostId}`, async () => {
      const { host } = await hosts.read(hostId);
      const outcome = await makingRoom(hosts, () => work(host));
      await stamp('queries', hostId).catch(console.error);
      return outcome;
    });
  }

  return {
    'queryTabs.list': ({ hostId }) => queryTabs.list(hostId),

    'queryTabs.put': ({ hostId, tab, base }) =>
      change(hostId, async (host) => {
        const stored = await queryTabs.get(hostId, tab.id);
        if (stored && isUnseen(stored, tab, base)) {
          // An id made from the version, so that a second attempt makes no second copy.
          const id = `${stored.id}/${stored.version.writer}/${stored.version.count}`;
          const name = `${nameOf(stored)} (other window)`;
          await queryTabs.put(hostId, id, { ...stored, id, name });
        }
        await queryTabs.put(hostId, tab.id, forDisk(tab, host));
      }),

    'queryTabs.open': ({ hostId, query, name, operationName }) =>
      change(hostId, async (host) => {
        const tab = newTab(await keepSecretsOf(host, query), name, operationName);
        await queryTabs.put(hostId, tab.id, tab);
        return tab;
      }),

    'queryTabs.close': ({ hostId, tab, base }) =>
      change(hostId, async (host) => {
        await remember(host, tab.query, { event: 'closed', operationName: chosenIn(tab) }).catch(
          console.error,
        );
        const stored = await queryTabs.get(hostId, tab.id);
        if (stored && !isUnseen(stored, tab, base)) await queryTabs.remove(hostId, tab.id);
      }),

    'queryHistory.list': async ({ hostId }) => (await queryHistory.list(hostId)).reverse(),
    'queryHistory.clear': ({ hostId }) => change(hostId, () => queryHistory.keepLast(hostId, 0)),
  };
}

/** Whether another page has stored text that the writer of `tab`, who started from `base`, would overwrite. */
function isUnseen(stored: QueryTab, tab: QueryTab, base: QueryTab['version']): boolean {
  const isKnown = stored.version.writer === tab.version.writer || isSame(stored.version, base);
  return !isKnown && !isSame(stored.query, tab.query);
}

function chosenIn({ query, operationName }: QueryTab): string | null {
  return operationName && startOfOperation(query.document, [operationName]) !== undefined
    ? operationName
    : null;
}

function forDisk(tab: QueryTab, { keepSecrets }: Host): QueryTab {
  return keepSecrets === 'always' ? tab : { ...tab, query: withoutSecrets(tab.query) };
}
