import { browser } from 'wxt/browser';
import { hostIdIn } from '@/lib/features/backup/keys';
import { database, removeRecordsOf, STORE, within } from './database';
import { removePins } from './pins';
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
  await removePins((pin) => pin.hostId === hostId);
  const unreadable = (await listSetAside()).filter(
    ({ key }) => key.startsWith(`${hostId}/`) || hostIdIn(key) === hostId,
  );
  if (unreadable.length > 0) await discardSetAside(unreadable.map(({ id }) => id));
}
