import { STAMP_TOPICS } from '@/lib/features/backup/keys';
import { type Plan, planCopy, planRestore } from '@/lib/features/backup/plan';
import { onlyHost, type SetUp } from '@/lib/features/backup/setUp';
import { setUpIn, textOf } from '@/lib/features/backup/text';
import { withNoSecrets } from '@/lib/features/backup/withNoSecrets';
import { isSame } from '@/lib/features/workbench/query';
import { readSchema } from '@/lib/model/schema/readSchema';
import { decodeText } from '@/lib/values/decodeText';
import type { Incoming } from '../messaging/backupCalls';
import { keepReadingsOf, storedPins } from '../storage/pins';
import { changeSetUp, readSetUp } from '../storage/setUp';
import { stamp } from '../storage/watch';
import { storedCredentialsOf } from '../worker/browserStore';
import type { Services } from '../worker/services';
import type { Handlers } from './types';

export function backupHandlers({ hosts, sessionOf }: Services): Handlers<`backup.${string}`> {
  async function credentialsIn(setUp: SetUp): Promise<string[]> {
    const lists = setUp.hosts.map(async ({ host }) => storedCredentialsOf((await hosts.read(host.id)).host));
    return (await Promise.all(lists)).flat();
  }

  async function plannerFor(incoming: Incoming): Promise<(present: SetUp) => Plan> {
    if (!('file' in incoming)) {
      const credentials = await storedCredentialsOf((await hosts.read(incoming.fromId)).host);
      return (present) => planCopy(present, incoming.fromId, incoming.toId, credentials);
    }
    const file = setUpIn(decodeText(new Uint8Array(await incoming.file.arrayBuffer())));
    // Stored, a damaged schema would break every view of its host.
    for (const { table, value } of file.records) if (table === 'schemas') readSchema(await value.text.text());
    return (present) => planRestore(present, file);
  }

  return {
    async 'backup.create'({ hostId, withSecrets }) {
      const all = await readSetUp(hosts);
      const chosen = hostId === undefined ? all : onlyHost(all, hostId);
      const text = await textOf(withSecrets ? chosen : withNoSecrets(chosen, await credentialsIn(all)));
      return new Blob([text], { type: 'application/json' });
    },

    'backup.preview': async (incoming) => (await plannerFor(incoming))(await readSetUp(hosts)).effects,

    async 'backup.restore'(incoming) {
      const earlier = await storedPins().read();
      const { setUp } = await changeSetUp(hosts, await plannerFor(incoming));
      // A replaced pin must not show its predecessor's value.
      await keepReadingsOf(setUp.pins.filter((pin) => earlier.some((other) => isSame(other, pin))));
      await hosts.publish();
      for (const { host } of setUp.hosts) {
        sessionOf(host.id).connector.drop();
        await Promise.all(STAMP_TOPICS.map((topic) => stamp(topic, host.id)));
      }
    },
  };
}
