import { browser } from 'wxt/browser';
import { hostIdIn } from '@/lib/features/stored/keys';
import { globalItems } from '@/lib/features/stored/specs/registry';
import { database, removeRecordsOf, STORE, within } from './database';
import { bindItem } from './item';
import { keepReadingsOf, storedPins } from './pins';
import { discardSetAside, listSetAside } from './setAside';

/** No host has an empty id, so these are no host's records. */
const NOTES = ['', 'unfinishedRemoval'];

/** Notes a removal before it starts, so that it is finished even if the worker is stopped halfway. */
export async function noteRemoval(hostId: string): Promise<void> {
  await (await database()).put(STORE, hostId, [...NOTES, hostId]);
}

export async function forgetRemoval(hostId: string): Promise<void> {
  await (await database()).delete(STORE, [...NOTES, hostId]);
}

export async function unfinishedRemovals(): Promise<string[]> {
  return (await database()).getAll(STORE, within(NOTES));
}

/** Removes all that is stored under a host that has left the list. */
export async function removeHostData(hostId: string): Promise<void> {
  await removeRecordsOf(hostId);
  for (const area of [browser.storage.local, browser.storage.session]) {
    await area.remove(Object.keys(await area.get()).filter((key) => hostIdIn(key) === hostId));
  }
  for (const [, spec] of globalItems) {
    await bindItem(spec).update(
      (value) => spec.mapHostIds?.(value, (id) => (id === hostId ? undefined : id)) ?? value,
    );
  }
  await keepReadingsOf(await storedPins().read());
  const unreadable = (await listSetAside()).filter(
    ({ key }) => key.startsWith(`${hostId}/`) || hostIdIn(key) === hostId,
  );
  if (unreadable.length > 0) await discardSetAside(unreadable.map(({ id }) => id));
}
