import type { HostList } from '@/lib/session/host/host';
import { own } from '@/lib/values/json';
import { storedPins, storedReadings } from './pins';
import { storedSettings } from './settings';
import type { ShownPin, Snapshot } from './snapshot';

export async function takeSnapshot(list: HostList): Promise<Snapshot> {
  const [settings, pins] = await Promise.all([storedSettings().read(), shownPinsOf(list)]);
  return { host: activeHostOf(list), settings, pins };
}

async function shownPinsOf({ hosts }: HostList): Promise<ShownPin[]> {
  const [pins, readings] = await Promise.all([storedPins().read(), storedReadings().read()]);
  return pins.flatMap((pin) => {
    const host = hosts.find(({ id }) => id === pin.hostId);
    if (!host) return [];
    // A value from the host's former endpoint says nothing of this one.
    const reading = own(readings, pin.id);
    return {
      pin,
      host: { name: host.name, colour: host.colour },
      ...(reading?.endpoint === host.endpoint && { reading }),
    };
  });
}

function activeHostOf({ hosts, activeId, states }: HostList): Snapshot['host'] {
  const active = hosts.find(({ id }) => id === activeId);
  if (!active) return null;
  const { id, name, colour, readOnly, production } = active;
  return { id, name, colour, readOnly, production, state: states[id] };
}
