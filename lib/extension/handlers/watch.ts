import { exampleAmong, hostFromTab, offerOf, tokenFor } from '@/lib/features/watch/hostFromTab';
import { isSameApi, type WatchedApi, type WatchedOperation } from '@/lib/features/watch/operation';
import { commandOf, detailsOf } from '@/lib/features/watch/spellOperation';
import { pause } from '@/lib/transport/pause';
import { Failed } from '@/lib/values/failure';
import type { HandlersOf } from '../messaging/answerCall';
import type { WatchCalls } from '../messaging/watchCalls';
import { followToken } from '../watch/Watcher';
import { hasPermission, startWatching, stopWatching, watchedTabs } from '../watch/watchedTabs';
import { keepAliveDuring } from '../worker/keepAlive';
import type { Services } from '../worker/services';

/** How long the user has to answer the browser's prompt. */
const PROMPT_WAIT = { totalMs: 60_000, stepMs: 100 };

export function watchHandlers({ hosts, watcher }: Services): HandlersOf<WatchCalls> {
  async function exampleOf(api: WatchedApi): Promise<WatchedOperation> {
    return exampleAmong((await watcher.log()).to(api)) ?? gone();
  }

  return {
    'watch.tabs': () => inTurn(watchedTabs),

    async 'watch.start'(tab, { cancelled }) {
      const started = untilPermitted(tab.origin, cancelled).then(() => inTurn(() => startWatching(tab)));
      keepAliveDuring(started.catch(() => {}));
      await started;
    },

    async 'watch.stop'({ tabId }) {
      await inTurn(() => stopWatching(tabId));
      (await watcher.log()).endAllOf(tabId);
    },

    async 'watch.list'({ search }) {
      const log = await watcher.log();
      const all = log.list('');
      const apis: WatchedApi[] = [];
      for (const { origin, endpoint } of all.toReversed())
        if (!apis.some((api) => isSameApi(api, { origin, endpoint }))) apis.push({ origin, endpoint });
      return { operations: search.trim() ? log.list(search) : all, apis };
    },

    async 'watch.read'({ id }) {
      const operation = (await watcher.log()).get(id);
      return operation ? detailsOf(operation) : null;
    },

    'watch.spell': async ({ id, withSecrets }) =>
      commandOf((await watcher.log()).get(id) ?? gone(), withSecrets),
    'watch.clear': async () => (await watcher.log()).clear(),
    'watch.offer': async (api) => offerOf(await exampleOf(api)),

    async 'watch.connect'(accepted) {
      const example = await exampleOf(accepted);
      const host = await hosts.save(hostFromTab(example, accepted, (await hosts.list()).hosts));
      const token = tokenFor(host, example);
      if (token) await followToken(host, token);
      return host.id;
    },
  };
}

/** So that no page calls a tab watched before its scripts are running. */
function inTurn<T>(work: () => Promise<T>): Promise<T> {
  return navigator.locks.request('watching', work);
}

async function untilPermitted(origin: string, signal: AbortSignal): Promise<void> {
  for (let waitedMs = 0; !(await hasPermission(origin)); waitedMs += PROMPT_WAIT.stepMs) {
    if (waitedMs >= PROMPT_WAIT.totalMs)
      throw new Failed({ kind: 'refused', message: `Graphdeck was given no permission to watch ${origin}.` });
    await pause(PROMPT_WAIT.stepMs, signal);
  }
}

function gone(): never {
  throw new Failed({ kind: 'refused', message: 'That request is no longer in the log.' });
}
