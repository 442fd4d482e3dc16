import { isSame } from '@/lib/features/workbench/query';
import type { Host } from '@/lib/session/host/host';
import { invalidInput } from '@/lib/values/failure';
import { byId, mergeList, mergeWork } from './merge';
import { addHost, mergeHost } from './mergeHost';
import { recordsToAdd } from './mergeRecords';
import type { HostRecord } from './records';
import type { HostSetUp, SetUp } from './setUp';
import { workWithNoSecrets } from './withNoSecrets';

/** What will change for one host, or for the pins or the settings. */
export interface Effect {
  subject: string;
  changes: string[];
}

export interface Plan {
  setUp: SetUp;
  effects: Effect[];
}

/**
 * Lays a file's set-up over the present one. No present host's endpoint ever changes: one that the file gives
 * another endpoint is added as a host of its own, so that no stored credential can follow it there.
 */
export function planRestore(present: SetUp, file: SetUp): Plan {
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

  const incomingPins = file.pins.flatMap((pin) => {
    const hostId = idsHere.get(pin.hostId);
    return hostId ? { ...pin, hostId } : [];
  });
  const pins = mergeList('pin', present.pins, incomingPins, byId);
  const settings = file.settings ?? present.settings;
  effects.push(
    { subject: 'New tab', changes: pins.changes },
    {
      subject: 'Settings',
      changes: isSame(settings, present.settings) ? [] : ['Replaces the appearance and branding'],
    },
  );

  const activeId = present.activeId ?? idsHere.get(file.activeId) ?? [...hosts.keys()][0] ?? null;
  return {
    setUp: { hosts: [...hosts.values()], activeId, pins: pins.value, settings, records },
    effects: effects.filter(({ changes }) => changes.length > 0),
  };
}

/** Copies one host's corrections, layouts, views and saved queries to another, without its `credentials`. */
export function planCopy(present: SetUp, fromId: string, toId: string, credentials: string[] = []): Plan {
  const [from, to] = [fromId, toId].map((id) => present.hosts.find(({ host }) => host.id === id));
  if (!from || !to) throw invalidInput('One of these hosts has been removed.');
  const { value, changes } = mergeWork(to, workWithNoSecrets(from, credentials));
  return {
    setUp: { ...present, hosts: present.hosts.map((one) => (one === to ? { ...to, ...value } : one)) },
    effects: changes.length > 0 ? [{ subject: to.host.name, changes }] : [],
  };
}

function recordsOf({ records }: SetUp, { host }: HostSetUp): HostRecord[] {
  return records.filter(({ hostId }) => hostId === host.id);
}

/** A colleague's host has another id, but the same endpoint and name. */
function matchFor({ id, name, endpoint }: Host, candidates: HostSetUp[], file: SetUp): HostSetUp | undefined {
  const there = candidates.filter(({ host }) => host.endpoint === endpoint);
  const isClaimed = (host: Host): boolean =>
    file.hosts.some((other) => other.host.id === host.id && other.host.endpoint === endpoint);
  return (
    there.find(({ host }) => host.id === id) ??
    there.find(({ host }) => host.name === name && !isClaimed(host))
  );
}
