import { browser } from 'wxt/browser';
import type { ClearableKind, Usage } from '@/lib/features/settings/usage';
import { bytesByTable, bytesOf } from '../storage/database';
import { drafts } from '../storage/drafts';
import { recents } from '../storage/recent';
import { earlierSchemas, models, schemas } from '../storage/schemas';
import { storedSettings } from '../storage/settings';
import { stamp } from '../storage/watch';
import { queryHistory } from '../storage/workbench';
import type { Services } from '../worker/services';
import type { Handlers } from './types';

const KINDS_OF_TABLES: Record<string, ClearableKind> = {
  schemas: 'schemas',
  earlierSchemas: 'schemas',
  models: 'schemas',
  queryHistory: 'history',
  recent: 'history',
  changes: 'changes',
  drafts: 'drafts',
};

export function settingsHandlers({
  hosts,
  sessionOf,
}: Services): Handlers<`${'settings' | 'storage'}.${string}`> {
  const clearers: Record<ClearableKind, (hostId: string) => Promise<void>> = {
    changes: (hostId) => sessionOf(hostId).journal.clear(),
    drafts: (hostId) => drafts.keepLast(hostId, 0),
    async history(hostId) {
      await Promise.all([queryHistory.keepLast(hostId, 0), recents.remove(hostId)]);
      await stamp('queries', hostId);
    },
    async schemas(hostId) {
      // One from a file cannot be read again from the host.
      if ((await schemas.get(hostId))?.source === 'file') return;
      await Promise.all([schemas, earlierSchemas, models].map((table) => table.remove(hostId)));
      sessionOf(hostId).connector.drop();
      await stamp('schema', hostId);
    },
  };

  return {
    async 'settings.change'(changes) {
      await storedSettings().update((settings) => ({ ...settings, ...changes }));
      await hosts.publish();
    },

    async 'storage.usage'() {
      const work = bytesOf(await browser.storage.local.get());
      const usage: Usage = { schemas: 0, history: 0, changes: 0, drafts: 0, work };
      for (const [table, bytes] of await bytesByTable()) usage[KINDS_OF_TABLES[table] ?? 'work'] += bytes;
      return usage;
    },

    async 'storage.clear'({ kind }) {
      for (const { id } of (await hosts.list()).hosts) await clearers[kind](id);
    },
  };
}
