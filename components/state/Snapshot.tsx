import { createContext, type ReactElement, type ReactNode, use, useEffect, useState } from 'react';
import { readSnapshot, type Snapshot } from '@/lib/extension/storage/snapshot';
import { watchStorage } from '@/lib/extension/storage/watch';
import { lookOf } from '@/lib/features/settings/look';
import { DEFAULT_SETTINGS, type Settings } from '@/lib/features/settings/settings';
import { KEYS } from '@/lib/features/stored/keys';
import { wearLook } from './applyTheme';

export const SnapshotContext = createContext<Snapshot | undefined>(undefined);

/** Undefined until it has been read. */
export function useSnapshot(): Snapshot | undefined {
  return use(SnapshotContext);
}

export function useSettings(): Settings {
  return useSnapshot()?.settings ?? DEFAULT_SETTINGS;
}

/** Follows the snapshot, and dresses the page as it says. It never wakes the worker. */
export function SnapshotProvider({ children }: { children: ReactNode }): ReactElement {
  const [snapshot, setSnapshot] = useState<Snapshot>();
  useEffect(() => {
    async function follow(): Promise<void> {
      const latest = await readSnapshot();
      wearLook(lookOf(latest.settings, latest.pins.length));
      setSnapshot(latest);
    }
    follow();
    return watchStorage((key) => key === KEYS.snapshot && follow());
  }, []);
  return <SnapshotContext value={snapshot}>{children}</SnapshotContext>;
}
