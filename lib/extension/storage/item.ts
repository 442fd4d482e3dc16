import { type Browser, browser } from 'wxt/browser';
import { hostIdIn } from '@/lib/features/stored/keys';
import type { HostItemSpec, ItemSpec } from '@/lib/features/stored/spec';
import { type Format, seal, unseal } from '@/lib/session/store/format';
import { unlessRemoved } from './hostWrites';
import { setAside } from './setAside';

type AreaName = 'local' | 'session';

export interface Item<T> {
  read(): Promise<T>;
  /** Changes the value, one change at a time, and gives the result. */
  update(change: (value: T) => T | Promise<T>): Promise<T>;
  remove(): Promise<void>;
}

/**
 * One value in extension storage. What cannot be opened is set aside, never overwritten. Nothing is written once
 * the host `ownerId` has been removed.
 */
export function storedItem<T>(
  areaName: AreaName,
  key: string,
  format: Format<T>,
  empty: T,
  ownerId: string | null = hostIdIn(key) ?? null,
): Item<T> {
  const area: Browser.storage.StorageArea = browser.storage[areaName];
  const inTurn = <R>(work: () => Promise<R>): Promise<R> =>
    navigator.locks.request(`${areaName}:${key}`, work);

  async function read(): Promise<T> {
    const { [key]: stored } = await area.get(key);
    if (stored === undefined) return empty;
    const opened = unseal(format, stored);
    if ('value' in opened) return opened.value;
    // Secrets that were to go with the session must not reach the disk this way.
    if (areaName === 'local') await setAside({ key, stored, problem: opened.problem });
    await area.remove(key);
    return empty;
  }

  return {
    read: () => inTurn(read),
    remove: () => inTurn(() => area.remove(key)),
    update: (change) =>
      inTurn(async () => {
        const before = await read();
        const after = await change(before);
        if (after === before) return after;
        const write = (): Promise<void> => area.set({ [key]: seal(format, after) });
        await (ownerId === null ? write() : unlessRemoved(ownerId, write));
        return after;
      }),
  };
}

export function bindItem<T>(spec: ItemSpec<T>, areaName: AreaName = 'local'): Item<T> {
  return storedItem(areaName, spec.key, spec, spec.empty);
}

export function bindHostItem<T>(
  spec: HostItemSpec<T>,
  hostId: string,
  areaName: AreaName = 'local',
): Item<T> {
  return storedItem(areaName, spec.key(hostId), spec, spec.empty);
}

/** Keeps the local items with these keys from being read or changed until `work` is done. */
export function whileHolding<R>([key, ...others]: string[], work: () => Promise<R>): Promise<R> {
  return key === undefined
    ? work()
    : navigator.locks.request(`local:${key}`, () => whileHolding(others, work));
}
