import { browser } from 'wxt/browser';
import type { ClearableKind, Usage } from '@/lib/features/settings/usage';
import { allTables } from '@/lib/features/stored/specs/registry';
import { bytesByTable, bytesOf } from '../storage/database';
import { storedPins } from '../storage/pins';
import { RecordTable } from '../storage/RecordTable';
import { schemas } from '../storage/schemas';
import { storedSettings } from '../storage/settings';
import { stamp } from '../storage/watch';
import type { Services } from '../worker/services';
import type { Handlers } from './types';

export function settingsHandlers({
  hosts,
  sessionOf,
}: Services): Handlers<`${'settings' | 'storage'}.${string}`> {
  const clearers: Record<ClearableKind, (hostId: string) => Promise<void>> = {
    changes: (hostId) => sessionOf(hostId).journal.clear(),
    drafts: (hostId) => clearTables('drafts', hostId),
    async history(hostId) {
      await clearTables('history', hostId);
      await stamp('queries', hostId);
    },
    async schemas(hostId) {
      // One from a file cannot be read again from the host.
      if ((await schemas.get(hostId))?.source === 'file') return;
      // A pinned view is read unasked, and would stop without it.
      const pins = await storedPins().read();
      if (pins.some((pin) => pin.hostId === hostId && pin.source.kind === 'view')) return;
      await clearTables('schemas', hostId);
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
      for (const [table, bytes] of await bytesByTable()) {
        usage[allTables.find(({ name }) => name === table)?.usage ?? 'work'] += bytes;
      }
      return usage;
    },

    async 'storage.clear'({ kind }) {
      for (const { id } of (await hosts.list()).hosts) await clearers[kind](id);
    },
  };
}

async function clearTables(kind: ClearableKind, hostId: string): Promise<void> {
  const tables = allTables.filter(({ usage }) => usage === kind).map((spec) => new RecordTable(spec));
  await Promise.all(tables.map((table) => table.keepLast(hostId, 0)));
}
