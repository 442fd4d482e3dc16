import { browser } from 'wxt/browser';
import type { Items } from '@/lib/features/backup/file';
import { KEYS } from '@/lib/features/backup/keys';
import { readRecordsOf, tableNamed } from '@/lib/features/backup/records';
import { itemsOf, type SetUp, setUpFrom } from '@/lib/features/backup/setUp';
import { Failed, messageOf } from '@/lib/values/failure';
import type { HostStore } from './hostStore';
import { whileHolding } from './item';
import { storedPins } from './pins';
import { storedSettings } from './settings';
import { libraryOf, secretVariablesOf, variablesOf } from './workbench';
import { workspaceOf } from './workspace';
import { writeTogether } from './writeTogether';

/** Secrets that go when the browser closes are no part of it. */
export async function readSetUp(hosts: HostStore): Promise<SetUp> {
  // Reading an item by itself sets it aside if it is damaged, where it would otherwise stop the whole.
  const ids = (await hosts.list()).hosts.map(({ id }) => id);
  const ofHosts = ids.flatMap((id) => [
    workspaceOf(id),
    libraryOf(id),
    variablesOf(id),
    secretVariablesOf(id, 'local'),
  ]);
  await Promise.all([storedSettings(), storedPins(), ...ofHosts].map((item) => item.read()));
  return setUpFrom(await storedItems(), (await Promise.all(ids.map(readRecordsOf))).flat());
}

/** Stores a changed set-up, whole or not at all. It can gain records, and lose none. */
export async function changeSetUp<T extends { setUp: SetUp }>(
  hosts: HostStore,
  change: (present: SetUp) => T,
): Promise<T> {
  const { workspace, library, variables, secretVariables } = KEYS;
  const { hosts: present, records } = await readSetUp(hosts);
  const ids = present.map(({ host }) => host.id);
  // In the order that other writers take them in, so that none waits for another in a circle.
  const keys = [
    ...[KEYS.hosts, KEYS.secrets, KEYS.settings, KEYS.pins],
    ...ids.flatMap((id) => [workspace(id), library(id), variables(id), secretVariables(id)]),
  ];
  return whileHolding(keys, async () => {
    const changed = change(setUpFrom(await storedItems(), records));
    const stored = new Set(records);
    const added = changed.setUp.records
      .filter((record) => !stored.has(record))
      .map(({ table, hostId, id, value }) => tableNamed(table).sealed(hostId, id, value));
    await writeTogether(itemsOf(changed.setUp), added).catch((error: unknown) => {
      throw new Failed({ kind: 'storage error', message: `Nothing was changed. ${messageOf(error)}` });
    });
    return changed;
  });
}

function storedItems(): Promise<Items> {
  return browser.storage.local.get();
}
