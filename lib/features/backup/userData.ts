import { type Secrets, withCredentialsMoved } from '@/lib/features/stored/hostSecrets';
import { HOSTS, SECRETS } from '@/lib/features/stored/specs/hosts';
import {
  type GlobalValues,
  globalItems,
  type HostValues,
  hostItems,
  mapGlobalItems,
  mapHostItems,
} from '@/lib/features/stored/specs/registry';
import type { Host } from '@/lib/session/host/host';
import { type Sealed, seal } from '@/lib/session/store/format';
import { invalidInput } from '@/lib/values/failure';
import { own } from '@/lib/values/json';
import { type Items, openItem } from './file';
import { type HostRecord, tableOf } from './records';

export interface HostData extends HostValues {
  host: Host;
  secrets: Secrets | null;
}

/** All that a backup holds. A global item that is absent is left as it is by a restore. */
export interface UserData extends Partial<GlobalValues> {
  hosts: HostData[];
  activeId: string | null;
  records: HostRecord[];
}

/** Opens every item, so that a flaw in any of them is found before anything is changed. */
export function userDataFrom(items: Items, records: HostRecord[]): UserData {
  const { hosts, activeId } = openItem(items, HOSTS.key, HOSTS) ?? HOSTS.empty;
  if (new Set(hosts.map(({ id }) => id)).size < hosts.length)
    throw invalidInput('Two hosts have the same id.');
  const secrets = openItem(items, SECRETS.key, SECRETS);
  return {
    activeId,
    records,
    ...mapGlobalItems((spec) => openItem(items, spec.key, spec)),
    hosts: hosts.map((host) => ({
      ...withCredentialsMoved(host, own(secrets, host.id) ?? null),
      ...mapHostItems((spec) => openItem(items, spec.key(host.id), spec) ?? spec.empty),
    })),
  };
}

export function itemsOf(data: UserData): Record<string, Sealed> {
  const { hosts, activeId } = data;
  const secrets = Object.fromEntries(
    hosts.flatMap(({ host, secrets }) => (secrets ? [[host.id, secrets]] : [])),
  );
  const items: Record<string, Sealed> = {
    [HOSTS.key]: seal(HOSTS, { hosts: hosts.map(({ host }) => host), activeId }),
    [SECRETS.key]: seal(SECRETS, secrets),
  };
  for (const [name, spec] of globalItems) {
    if (data[name] !== undefined) items[spec.key] = seal(spec, data[name]);
  }
  for (const one of hosts) {
    for (const [name, spec] of hostItems) items[spec.key(one.host.id)] = seal(spec, one[name]);
  }
  return items;
}

/** One host with what a colleague may have of it, and nothing that is personal to this browser. */
export function onlyHost({ hosts, records }: UserData, hostId: string): UserData {
  return {
    hosts: hosts
      .filter(({ host }) => host.id === hostId)
      .map((one) => ({ ...one, ...mapHostItems((spec, name) => (spec.isShared ? one[name] : spec.empty)) })),
    records: records.filter((record) => record.hostId === hostId && tableOf(record).isShared),
    activeId: null,
  };
}
