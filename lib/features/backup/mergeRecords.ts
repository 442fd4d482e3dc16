import type { Merged } from '@/lib/features/stored/merge';
import type { TableEntry } from '@/lib/features/stored/spec';
import { backedUpTables } from '@/lib/features/stored/specs/registry';
import type { Host } from '@/lib/session/host/host';
import type { HostRecord } from './records';

/** Those of a file's records that `host` lacks. None is ever replaced, as it may be unsaved work. */
export function recordsToAdd(
  host: Host,
  present: HostRecord[],
  incoming: HostRecord[],
): Merged<HostRecord[]> {
  const tables = backedUpTables.map(({ name, merge = unlessTaken, describeAdded }) => {
    const here = new Map(entriesIn(present, name));
    const added = entriesIn(incoming, name).flatMap((given): HostRecord | [] => {
      const entry = merge(here, given, host);
      return entry ? { hostId: host.id, table: name, id: entry[0], value: entry[1] } : [];
    });
    return { added, changes: added.length > 0 ? [describeAdded(added.length)] : [] };
  });
  return { value: tables.flatMap(({ added }) => added), changes: tables.flatMap(({ changes }) => changes) };
}

function unlessTaken<T>(present: ReadonlyMap<string, T>, entry: TableEntry<T>): TableEntry<T> | undefined {
  return present.has(entry[0]) ? undefined : entry;
}

function entriesIn(records: HostRecord[], name: string): TableEntry<unknown>[] {
  return records.filter(({ table }) => table === name).map(({ id, value }) => [id, value]);
}
