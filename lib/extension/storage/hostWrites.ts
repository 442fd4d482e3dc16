import { browser } from 'wxt/browser';
import { KEYS } from '@/lib/features/stored/keys';

const underWay = new Set<Promise<unknown>>();

/**
 * Makes a write for a host, or drops it if the host has been removed. Every write of a host's data passes here,
 * so a request that ends late, or a page that is still open, stores nothing.
 */
export function unlessRemoved(hostId: string, write: () => Promise<unknown>): Promise<void> {
  const done: Promise<void> = isRemoved(hostId)
    .then(async (removed) => void (removed || (await write())))
    .finally(() => underWay.delete(done));
  underWay.add(done);
  return done;
}

/** Waits for the writes that may have found a host listed just before it was removed. */
export async function writesUnderWay(): Promise<void> {
  await Promise.allSettled([...underWay]);
}

/** It reads past the list's lock, which the writer may hold. A list that cannot be read removes nobody. */
export async function isRemoved(hostId: string): Promise<boolean> {
  const { [KEYS.hosts]: stored } = await browser.storage.local.get(KEYS.hosts);
  const hosts: unknown = Object(stored).value?.hosts;
  return Array.isArray(hosts) && !hosts.some((host) => host?.id === hostId);
}
