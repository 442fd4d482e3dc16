import { planCopy, planRestore, type RestorePlan } from '@/lib/features/backup/plan';
import { tableOf } from '@/lib/features/backup/records';
import { parseBackup, serializeBackup } from '@/lib/features/backup/text';
import { onlyHost, type UserData } from '@/lib/features/backup/userData';
import { withNoSecrets } from '@/lib/features/backup/withNoSecrets';
import { STAMP_TOPICS } from '@/lib/features/stored/keys';
import { isSame } from '@/lib/features/workbench/query';
import { decodeText } from '@/lib/values/decodeText';
import type { RestoreSource } from '../messaging/backupCalls';
import { keepReadingsOf, storedPins } from '../storage/pins';
import { changeUserData, readUserData } from '../storage/userData';
import { stamp } from '../storage/watch';
import { storedCredentialsOf } from '../worker/browserStore';
import type { Services } from '../worker/services';
import type { Handlers } from './types';

export function backupHandlers({ hosts, sessionOf }: Services): Handlers<`backup.${string}`> {
  async function credentialsIn(data: UserData): Promise<string[]> {
    const lists = data.hosts.map(async ({ host }) => storedCredentialsOf((await hosts.read(host.id)).host));
    return (await Promise.all(lists)).flat();
  }

  async function plannerFor(incoming: RestoreSource): Promise<(present: UserData) => RestorePlan> {
    if (!('file' in incoming)) {
      const credentials = await storedCredentialsOf((await hosts.read(incoming.fromId)).host);
      return (present) => planCopy(present, incoming.fromId, incoming.toId, credentials);
    }
    const file = parseBackup(decodeText(new Uint8Array(await incoming.file.arrayBuffer())));
    for (const record of file.records) await tableOf(record).validate?.(record.value);
    return (present) => planRestore(present, file);
  }

  return {
    async 'backup.create'({ hostId, withSecrets }) {
      const all = await readUserData(hosts);
      const chosen = hostId === undefined ? all : onlyHost(all, hostId);
      const text = await serializeBackup(
        withSecrets ? chosen : withNoSecrets(chosen, await credentialsIn(all)),
      );
      return new Blob([text], { type: 'application/json' });
    },

    'backup.preview': async (incoming) => (await plannerFor(incoming))(await readUserData(hosts)).effects,

    async 'backup.restore'(incoming) {
      const earlier = await storedPins().read();
      const { data } = await changeUserData(hosts, await plannerFor(incoming));
      // A replaced pin must not show its predecessor's value.
      await keepReadingsOf((data.pins ?? []).filter((pin) => earlier.some((other) => isSame(other, pin))));
      await hosts.publish();
      for (const { host } of data.hosts) {
        sessionOf(host.id).connector.drop();
        await Promise.all(STAMP_TOPICS.map((topic) => stamp(topic, host.id)));
      }
    },
  };
}
