import { v7 as timeOrderedUuid } from 'uuid';
import { browser } from 'wxt/browser';
import { KEYS } from '@/lib/features/stored/keys';
import { database, type ObjectStore, STORE, within } from './database';

/** It is kept in IndexedDB, which holds files. No host has an empty id, so it outlasts every host. */
const PLACE = ['', 'setAside'];

/** Stored data that this version could not open, kept as it was found. */
export interface SetAside {
  id: string;
  /** Where it was. */
  key: string;
  problem: string;
  at: number;
  stored: unknown;
}

type Found = Omit<SetAside, 'id' | 'at'>;

/** Oldest first. */
export async function listSetAside(): Promise<SetAside[]> {
  return (await database()).getAll(STORE, within(PLACE));
}

export async function setAside(found: Found): Promise<void> {
  const { store, done } = (await database()).transaction(STORE, 'readwrite');
  await Promise.all([setAsideIn(store, found), done]);
  await announceSetAside();
}

/** As a part of the caller's transaction, after which it should be announced. */
export async function setAsideIn(store: ObjectStore, found: Found): Promise<void> {
  const id = timeOrderedUuid();
  await store.add({ ...found, id, at: Date.now() } satisfies SetAside, [...PLACE, id]);
}

/** By id, so that nothing goes that the user has not been shown. */
export async function discardSetAside(ids: string[]): Promise<void> {
  const { store, done } = (await database()).transaction(STORE, 'readwrite');
  await Promise.all([...ids.map((id) => store.delete([...PLACE, id])), done]);
  await announceSetAside();
}

export function announceSetAside(): Promise<void> {
  return browser.storage.local.set({ [KEYS.setAside]: crypto.randomUUID() });
}
