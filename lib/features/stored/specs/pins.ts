import type { Pin, PinReading, PinValue } from '@/lib/features/pins/pin';
import { z } from '@/lib/session/store/zod';
import { isObject } from '@/lib/values/json';
import type { Hider } from '@/lib/values/secrets/byValue';
import { KEYS } from '../keys';
import { byId, mergeList } from '../merge';
import { scrubbedView } from '../scrub';
import type { GlobalItemSpec, ItemSpec } from '../spec';

const measure = z.union([
  z.object({ kind: z.literal('count') }),
  z.object({ kind: z.enum(['sum', 'figure']), field: z.string() }),
]);

/** The pins of every host, in the order shown. */
export const PINS: GlobalItemSpec<Pin[]> = {
  key: KEYS.pins,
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
  empty: [],
  subject: 'New tab',
  merge: (present, incoming) => mergeList('pin', present, incoming, byId),
  scrub: (pins, hider) => pins.map((pin) => scrubbedPin(pin, hider)),
  mapHostIds: (pins, idFor) =>
    pins.flatMap((pin) => {
      const hostId = idFor(pin.hostId);
      return hostId ? { ...pin, hostId } : [];
    }),
};

/** By pin id. They are kept apart so that a backup holds none of a host's data. */
export const PIN_READINGS: ItemSpec<Record<string, PinReading>> = {
  key: KEYS.pinReadings,
  empty: {},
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

function scrubbedPin({ title, source, shape, ...pin }: Pin, hider: Hider): Pin {
  return {
    ...pin,
    title: hider.inText(title),
    source: source.kind === 'view' ? scrubbedView(source, hider) : source,
    shape: shape.kind === 'note' ? { ...shape, text: hider.inText(shape.text) } : shape,
  };
}
