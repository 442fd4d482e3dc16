import { browser } from 'wxt/browser';
import type { Items } from '@/lib/features/backup/file';
import { type HostRecord, tableOf } from '@/lib/features/backup/records';
import { itemsOf, type UserData, userDataFrom } from '@/lib/features/backup/userData';
import { HOSTS, SECRETS } from '@/lib/features/stored/specs/hosts';
import { backedUpTables, globalItems, hostItems } from '@/lib/features/stored/specs/registry';
import { Failed, messageOf } from '@/lib/values/failure';
import type { HostStore } from './hostStore';
import { bindHostItem, bindItem, whileHolding } from './item';
import { RecordTable } from './RecordTable';
import { writeTogether } from './writeTogether';

/** Secrets that go when the browser closes are no part of it. */
export async function readUserData(hosts: HostStore): Promise<UserData> {
  const ids = (await hosts.list()).hosts.map(({ id }) => id);
  // Reading an item by itself sets it aside if it is damaged, where it would otherwise stop the whole.
  await Promise.all([
    ...globalItems.map(([, spec]) => bindItem(spec).read()),
    ...ids.flatMap((id) => hostItems.map(([, spec]) => bindHostItem(spec, id).read())),
  ]);
  return userDataFrom(await storedItems(), (await Promise.all(ids.map(readRecordsOf))).flat());
}

/** Stores a change, whole or not at all. It can add records, and remove none. */
export async function changeUserData<T extends { data: UserData }>(
  hosts: HostStore,
  change: (present: UserData) => T,
): Promise<T> {
  const { hosts: present, records } = await readUserData(hosts);
  // In the order that other writers take them in, so that none waits for another in a circle.
  const keys = [
    HOSTS.key,
    SECRETS.key,
    ...globalItems.map(([, spec]) => spec.key),
    ...present.flatMap(({ host }) => hostItems.map(([, spec]) => spec.key(host.id))),
  ];
  return whileHolding(keys, async () => {
    const changed = change(userDataFrom(await storedItems(), records));
    const stored = new Set(records);
    const added = changed.data.records
      .filter((record) => !stored.has(record))
      .map((record) => new RecordTable(tableOf(record)).sealed(record.hostId, record.id, record.value));
    await writeTogether(itemsOf(changed.data), added).catch((error: unknown) => {
      throw new Failed({ kind: 'storage error', message: `Nothing was changed. ${messageOf(error)}` });
    });
    return changed;
  });
}

export async function readRecordsOf(hostId: string): Promise<HostRecord[]> {
  const lists = backedUpTables.map(async (spec) =>
    (await new RecordTable(spec).entries(hostId)).map(([id, value]) => ({
      hostId,
      table: spec.name,
      id,
      value,
    })),
  );
  return (await Promise.all(lists)).flat();
}

function storedItems(): Promise<Items> {
  return browser.storage.local.get();
}
