import { browser } from 'wxt/browser';
import { KEYS } from '@/lib/features/stored/keys';
import type { Sealed } from '@/lib/session/store/format';
import { database, STORE } from './database';

/** No host has an empty id, so this is no host's record. */
const NOTE_KEY = ['', 'unfinishedWrite', ''];

/** The records that a write has added, for as long as its items may be missing. */
interface Note {
  id: string;
  keys: string[][];
}

/**
 * Sets items in extension storage and adds records to IndexedDB: all of them, or none. No transaction spans the
 * two, so the records go first, with a note of their keys, and are taken out again unless the items follow.
 * A record whose key is taken is left out.
 */
export function writeTogether(
  items: Record<string, Sealed>,
  records: [key: string[], Sealed][],
): Promise<void> {
  return navigator.locks.request(KEYS.lastWrite, async () => {
    await settle();
    const id = crypto.randomUUID();
    try {
      await addNoted(id, records);
      await browser.storage.local.set({ ...items, [KEYS.lastWrite]: id });
    } finally {
      // If this fails too, the note stays for the worker's next start.
      await settle().catch(console.error);
    }
  });
}

/** Takes back a write that the worker was stopped in the middle of. */
export function settleUnfinishedWrite(): Promise<void> {
  return navigator.locks.request(KEYS.lastWrite, settle);
}

async function addNoted(id: string, records: [string[], Sealed][]): Promise<void> {
  const { store, done } = (await database()).transaction(STORE, 'readwrite');
  async function add(): Promise<void> {
    const note: Note = { id, keys: [] };
    for (const [key, sealed] of records) {
      if (await store.getKey(key)) continue;
      await store.add(sealed, key);
      note.keys.push(key);
    }
    await store.put(note, NOTE_KEY);
  }
  await Promise.all([add(), done]);
}

async function settle(): Promise<void> {
  const db = await database();
  const note: Note | undefined = await db.get(STORE, NOTE_KEY);
  if (!note) return;
  const { [KEYS.lastWrite]: finished } = await browser.storage.local.get(KEYS.lastWrite);
  const keys = finished === note.id ? [NOTE_KEY] : [NOTE_KEY, ...note.keys];
  const { store, done } = db.transaction(STORE, 'readwrite');
  await Promise.all([...keys.map((key) => store.delete(key)), done]);
}
