import { KEYS } from '@/lib/features/backup/keys';
import type { Pin, PinValue, Reading } from '@/lib/features/pins/pin';
import type { Format } from '@/lib/session/store/format';
import { z } from '@/lib/session/store/zod';
import { isObject } from '@/lib/values/json';
import { unlessRemoved } from './hostWrites';
import { type Item, storedItem } from './item';

const measure = z.union([
  z.object({ kind: z.literal('count') }),
  z.object({ kind: z.enum(['sum', 'figure']), field: z.string() }),
]);

export const PINS: Format<Pin[]> = {
  schema: z.array(
    z.object({
      id: z.string(),
      hostId: z.string(),
      title: z.string(),
      source: z.union([
        z.object({
          kind: z.literal('view'),
          collectionId: z.string(),
          parameters: z.record(z.string(), z.string()),
        }),
        z.object({ kind: z.literal('query'), savedId: z.string(), operationName: z.string().nullable() }),
      ]),
      shape: z.union([
        z.object({ kind: z.literal('number'), measure }),
        z.object({ kind: z.literal('list'), label: z.string(), detail: z.string().nullable() }),
        z.object({
          kind: z.enum(['bar', 'line']),
          measure,
          grouping: z.object({ field: z.string(), byMonth: z.boolean() }),
        }),
        z.object({ kind: z.literal('note'), text: z.string() }),
      ]),
    }),
  ),
};

const READINGS: Format<Record<string, Reading>> = {
  schema: z.record(
    z.string(),
    z.object({
      last: z
        .object({ value: z.custom<PinValue>(isObject), at: z.number(), change: z.string().nullable() })
        .nullable(),
      triedAt: z.number(),
      problem: z.string().nullable(),
      endpoint: z.string(),
    }),
  ),
};

/** The pins of every host, in the order shown. */
export function storedPins(): Item<Pin[]> {
  return storedItem('local', KEYS.pins, PINS, []);
}

/** By pin id. They are kept apart so that a backup holds none of a host's data. */
export function storedReadings(): Item<Record<string, Reading>> {
  return storedItem('local', KEYS.pinReadings, READINGS, {});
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

export function storeReading({ id, hostId }: Pin, reading: Reading): Promise<void> {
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
