import type { Pin, PinReading } from '@/lib/features/pins/pin';
import { PIN_READINGS, PINS } from '@/lib/features/stored/specs/pins';
import { unlessRemoved } from './hostWrites';
import { bindItem, type Item } from './item';

export function storedPins(): Item<Pin[]> {
  return bindItem(PINS);
}

export function storedReadings(): Item<Record<string, PinReading>> {
  return bindItem(PIN_READINGS);
}

/** Adds a pin, or puts it in the place of the one with its id. */
export function storePin(pin: Pin): Promise<void> {
  return unlessRemoved(pin.hostId, () =>
    storedPins().update((pins) => {
      const index = pins.findIndex(({ id }) => id === pin.id);
      return index === -1 ? [...pins, pin] : pins.with(index, pin);
    }),
  );
}

export function storeReading({ id, hostId }: Pin, reading: PinReading): Promise<void> {
  return unlessRemoved(hostId, () => storedReadings().update((readings) => ({ ...readings, [id]: reading })));
}

/** Removes the pins that `isGone` picks, with their values. */
export async function removePins(isGone: (pin: Pin) => boolean): Promise<void> {
  await keepReadingsOf(await storedPins().update((pins) => pins.filter((pin) => !isGone(pin))));
}

/** Drops every other reading. */
export async function keepReadingsOf(pins: Pin[]): Promise<void> {
  await storedReadings().update((readings) =>
    Object.fromEntries(Object.entries(readings).filter(([id]) => pins.some((pin) => pin.id === id))),
  );
}

/** Makes a host's failed pins due, as what they lacked may just have been given. */
export async function retryPinsOf(hostId: string): Promise<void> {
  const ids = (await storedPins().read()).flatMap((pin) => (pin.hostId === hostId ? pin.id : []));
  if (ids.length === 0) return;
  await storedReadings().update((readings) =>
    Object.fromEntries(
      Object.entries(readings).map(([id, reading]) => [
        id,
        reading.problem && ids.includes(id) ? { ...reading, triedAt: 0 } : reading,
      ]),
    ),
  );
}
