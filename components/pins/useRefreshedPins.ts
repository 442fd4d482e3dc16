import { useEffect, useEffectEvent } from 'react';
import { call } from '@/lib/extension/messaging/call';
import type { ShownPin } from '@/lib/extension/storage/snapshot';
import { isDue } from '@/lib/features/pins/pin';

/** Has the worker refresh the pins whenever the page is looked at, but wakes it only if one is due. */
export function useRefreshedPins(pins: ShownPin[] = []): void {
  const refresh = useEffectEvent(() => {
    if (document.hidden || !pins.some(({ pin, reading }) => isDue(pin, reading, Date.now()))) return;
    // Each pin shows its own age and trouble.
    call('pins.refresh', undefined).catch(console.warn);
  });

  const hasPins = pins.length > 0;
  useEffect(() => {
    if (!hasPins) return;
    const onLook = (): void => refresh();
    onLook();
    document.addEventListener('visibilitychange', onLook);
    return () => document.removeEventListener('visibilitychange', onLook);
  }, [hasPins]);
}
