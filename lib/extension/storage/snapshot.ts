import { browser } from 'wxt/browser';
import type { Pin, PinReading } from '@/lib/features/pins/pin';
import { DEFAULT_SETTINGS, type Settings } from '@/lib/features/settings/settings';
import { KEYS } from '@/lib/features/stored/keys';
import type { Host, HostState } from '@/lib/session/host/host';

const VERSION = 2;

export interface ShownPin {
  pin: Pin;
  host: Pick<Host, 'name' | 'colour'>;
  reading?: PinReading;
}

/**
 * All that the new tab shows, in one small item that it reads without waking the worker. It is derived from
 * other items, so one that is damaged or of another version is ignored.
 */
export interface Snapshot {
  host: (Pick<Host, 'id' | 'name' | 'colour' | 'readOnly' | 'production'> & { state?: HostState }) | null;
  settings: Settings;
  pins: ShownPin[];
}

export const EMPTY_SNAPSHOT: Snapshot = { host: null, settings: DEFAULT_SETTINGS, pins: [] };

export async function readSnapshot(): Promise<Snapshot> {
  const { [KEYS.snapshot]: stored } = await browser.storage.local.get(KEYS.snapshot);
  const { version, value } = Object(stored) as { version?: number; value?: Snapshot };
  const isSound = version === VERSION && value?.settings && Array.isArray(value.pins);
  return isSound ? value : EMPTY_SNAPSHOT;
}

export function writeSnapshot(value: Snapshot): Promise<void> {
  return browser.storage.local.set({ [KEYS.snapshot]: { version: VERSION, value } });
}
