import { browser } from 'wxt/browser';
import { KEYS, type StampTopic } from '@/lib/features/stored/keys';
import { unlessRemoved } from './hostWrites';

/** Calls `listener` with each key of local storage that changes. Gives the function that stops it. */
export function watchStorage(listener: (key: string) => void): () => void {
  const onChanged = (changes: object): void => Object.keys(changes).forEach(listener);
  browser.storage.local.onChanged.addListener(onChanged);
  return () => browser.storage.local.onChanged.removeListener(onChanged);
}

/** Tells every open page that a host's data on `topic` has changed. */
export function stamp(topic: StampTopic, hostId: string): Promise<void> {
  return unlessRemoved(hostId, () => stampKey(KEYS.stamp(topic, hostId)));
}

export function stampKey(key: string): Promise<void> {
  return browser.storage.local.set({ [key]: crypto.randomUUID() });
}
