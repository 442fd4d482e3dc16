import { credentialHider } from '@/lib/features/stored/scrub';
import { mapGlobalItems, mapHostItems } from '@/lib/features/stored/specs/registry';
import type { Host } from '@/lib/session/host/host';
import { invalidInput } from '@/lib/values/failure';
import { addHost, mergeHost, mergeHostItems } from './mergeHost';
import { recordsToAdd } from './mergeRecords';
import type { HostRecord } from './records';
import type { HostData, UserData } from './userData';

/** What will change for one host, or for a global item. */
export interface Effect {
  subject: string;
  changes: string[];
}

export interface RestorePlan {
  data: UserData;
  effects: Effect[];
}

/**
 * Lays a file's data over the present one. No present host's endpoint ever changes: one that the file gives
 * another endpoint is added as a host of its own, so that no stored credential can follow it there.
 */
export function planRestore(present: UserData, file: UserData): RestorePlan {
  const hosts = new Map(present.hosts.map((one) => [one.host.id, one]));
  const unmatched = new Set(present.hosts);
  const idsHere = new Map<string | null, string>();
  const effects: Effect[] = [];
  const records = [...present.records];

  for (const incoming of file.hosts) {
    const match = matchFor(incoming.host, [...unmatched], file);
    const isTaken = hosts.has(incoming.host.id);
    const twins = present.hosts
      .map(({ host }) => host)
      .filter(({ endpoint }) => endpoint === incoming.host.endpoint);
    const { value, changes } = match
      ? mergeHost(match, incoming)
      : addHost(isTaken ? crypto.randomUUID() : incoming.host.id, incoming, twins);
    if (match) unmatched.delete(match);
    hosts.set(value.host.id, value);
    idsHere.set(incoming.host.id, value.host.id);
    const added = recordsToAdd(value.host, recordsOf(present, value), recordsOf(file, incoming));
    records.push(...added.value);
    effects.push({ subject: value.host.name, changes: [...changes, ...added.changes] });
  }

  const globalValues = mapGlobalItems((spec, name) => {
    if (file[name] === undefined) return present[name];
    const incoming = spec.mapHostIds?.(file[name], (id) => idsHere.get(id)) ?? file[name];
    const { value, changes } = spec.merge(present[name] ?? spec.empty, incoming);
    effects.push({ subject: spec.subject, changes });
    return value;
  });

  const activeId = present.activeId ?? idsHere.get(file.activeId) ?? [...hosts.keys()][0] ?? null;
  return {
    data: { hosts: [...hosts.values()], activeId, ...globalValues, records },
    effects: effects.filter(({ changes }) => changes.length > 0),
  };
}

/** Copies what suits any host of an API from one host to another, without its `credentials`. */
export function planCopy(
  present: UserData,
  fromId: string,
  toId: string,
  credentials: string[] = [],
): RestorePlan {
  const [from, to] = [fromId, toId].map((id) => present.hosts.find(({ host }) => host.id === id));
  if (!from || !to) throw invalidInput('One of these hosts has been removed.');
  const hider = credentialHider(credentials);
  const copied = mapHostItems((spec, name) => (spec.isCopied ? spec.scrub(from[name], hider) : to[name]));
  const { value, changes } = mergeHostItems(to, copied);
  return {
    data: { ...present, hosts: present.hosts.map((one) => (one === to ? value : one)) },
    effects: changes.length > 0 ? [{ subject: to.host.name, changes }] : [],
  };
}

function recordsOf({ records }: UserData, { host }: HostData): HostRecord[] {
  return records.filter(({ hostId }) => hostId === host.id);
}

/**
 * A colleague's host has another id, and may have another name. Only its name tells it from a second host with that
 * endpoint, or from one whose own secrets come with it.
 */
function matchFor(
  { id, name, endpoint }: Host,
  candidates: HostData[],
  file: UserData,
): HostData | undefined {
  const there = candidates.filter(({ host }) => host.endpoint === endpoint);
  const isClaimed = (host: Host): boolean =>
    file.hosts.some((other) => other.host.id === host.id && other.host.endpoint === endpoint);
  return (
    there.find(({ host }) => host.id === id) ??
    there.find(({ host }) => host.name === name && !isClaimed(host)) ??
    (there.length === 1 && file.hosts.length === 1 && !file.hosts[0]?.secrets ? there[0] : undefined)
  );
}
