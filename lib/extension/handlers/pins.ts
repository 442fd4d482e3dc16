import { fieldsOf } from '@/lib/features/pins/dataset';
import { isDue, type Pin, type PinReading } from '@/lib/features/pins/pin';
import { pinnableQueriesIn } from '@/lib/features/pins/savedQueries';
import { changeBetween } from '@/lib/features/pins/summarise';
import { KEYS } from '@/lib/features/stored/keys';
import { isSame } from '@/lib/features/workbench/query';
import { failureOf, invalidInput } from '@/lib/values/failure';
import { own } from '@/lib/values/json';
import { removePins, storedPins, storedReadings, storePin, storeReading } from '../storage/pins';
import { libraryOf } from '../storage/workbench';
import { PinReader } from '../worker/pinReader';
import type { Services } from '../worker/services';
import type { Handlers } from './types';

/** One host that never answers must not hold up every later refresh. */
const PATIENCE_MS = 45_000;

export function pinHandlers({ hosts, sessionOf }: Services): Handlers<`pins.${string}`> {
  const reader = new PinReader(sessionOf);

  async function keep(pin: Pin, reading: PinReading): Promise<void> {
    // It may have been edited or removed while it was read.
    if (!(await storedPins().read()).some((stored) => isSame(stored, pin))) return;
    await storeReading(pin, reading);
    await hosts.publish();
  }

  async function refresh(pin: Pin, stored: PinReading | undefined, isAsked = false): Promise<void> {
    const { endpoint } = (await hosts.read(pin.hostId)).host;
    const before = stored?.endpoint === endpoint ? stored : undefined;
    if (pin.shape.kind === 'note' || !(isAsked || isDue(pin, before, Date.now()))) return;

    const signal = AbortSignal.timeout(PATIENCE_MS);
    let { last = null } = before ?? {};
    let problem: string | null = null;
    try {
      const value = await reader.read(pin, pin.shape, signal);
      last = { value, at: Date.now(), change: changeBetween(last?.value, value) };
    } catch (error) {
      const { message, errors } = failureOf(error);
      problem = signal.aborted ? 'The host took too long to answer.' : (errors?.[0]?.message ?? message);
    }
    await keep(pin, { last, problem, endpoint, triedAt: Date.now() });
  }

  return {
    // Tabs that ask together take turns, and all but the first find nothing due.
    'pins.refresh': (options) =>
      navigator.locks.request(`refresh:${KEYS.pins}`, async () => {
        const [pins, readings] = await Promise.all([storedPins().read(), storedReadings().read()]);
        await Promise.allSettled(pins.map((pin) => refresh(pin, own(readings, pin.id), options?.isAsked)));
      }),

    async 'pins.save'(pin, { signal }) {
      const { endpoint } = (await hosts.read(pin.hostId)).host;
      await requireQuery(pin);
      const value = pin.shape.kind === 'note' ? null : await reader.read(pin, pin.shape, signal);
      await storePin(pin);
      const at = Date.now();
      await keep(pin, { last: value && { value, at, change: null }, problem: null, endpoint, triedAt: at });
    },

    async 'pins.remove'({ id }) {
      await removePins((pin) => pin.id === id);
      await hosts.publish();
    },

    async 'pins.reorder'({ ids }) {
      const placeOf = ({ id }: Pin): number => (ids.includes(id) ? ids.indexOf(id) : ids.length);
      await storedPins().update((pins) => pins.toSorted((a, b) => placeOf(a) - placeOf(b)));
      await hosts.publish();
    },

    'pins.queries': ({ hostId }) => pinnableQueriesOf(hostId),

    'pins.fields': async ({ hostId, source }, { signal }) =>
      fieldsOf(await reader.runSaved(await sessionOf(hostId).connector.connect(), source, signal)),
  };
}

async function pinnableQueriesOf(hostId: string): Promise<ReturnType<typeof pinnableQueriesIn>> {
  return pinnableQueriesIn((await libraryOf(hostId).read()).operations);
}

async function requireQuery({ hostId, source }: Pin): Promise<void> {
  if (source.kind === 'view') return;
  const queries = await pinnableQueriesOf(hostId);
  if (!queries.some((query) => query.source.savedId === source.savedId))
    throw invalidInput('Only a query can be pinned.');
}
