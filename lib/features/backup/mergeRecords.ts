import { isSame, nameOf } from '@/lib/features/workbench/query';
import { withoutSecrets } from '@/lib/features/workbench/secrets';
import type { Host } from '@/lib/session/host/host';
import { counted } from '@/lib/values/counted';
import type { Merged } from './merge';
import { type HostRecord, TABLE_NAMES, type TableName } from './records';

const ADDITIONS: Record<TableName, (count: number) => string> = {
  schemas: () => 'Adds its schema',
  drafts: (count) => `Adds ${counted(count, 'draft')}`,
  queryTabs: (count) => `Adds ${counted(count, 'query tab')}`,
  queryHistory: (count) => `Adds ${counted(count, 'entry', 'entries')} to its history`,
  changes: (count) => `Adds ${counted(count, 'entry', 'entries')} to Changes`,
};

/** Those of a file's records that `host` lacks. None is ever replaced, as it may be unsaved work. */
export function recordsToAdd(
  host: Host,
  present: HostRecord[],
  incoming: HostRecord[],
): Merged<HostRecord[]> {
  const taken = new Set(present.map(({ table, id }) => `${table}/${id}`));
  const isFree = ({ table, id }: HostRecord): boolean => !taken.has(`${table}/${id}`);

  const added = incoming.flatMap((given): HostRecord | [] => {
    const record = { ...given, hostId: host.id };
    if (record.table !== 'queryTabs') return isFree(record) ? record : [];
    if (present.some((other) => isTabLike(record, other))) return [];
    return forDisk(isFree(record) ? record : asCopy(record), host);
  });

  const changes = TABLE_NAMES.flatMap((name) => {
    const count = added.filter(({ table }) => table === name).length;
    return count > 0 ? ADDITIONS[name](count) : [];
  });
  return { value: added, changes };
}

type TabRecord = HostRecord<'queryTabs'>;

function isTabLike({ value }: TabRecord, other: HostRecord): boolean {
  return (
    other.table === 'queryTabs' && isSame(withoutSecrets(value.query), withoutSecrets(other.value.query))
  );
}

/** A tab that was edited after the backup comes back beside its later self. */
function asCopy(tab: TabRecord): TabRecord {
  const id = crypto.randomUUID();
  return { ...tab, id, value: { ...tab.value, id, name: `${nameOf(tab.value)} (restored)` } };
}

function forDisk(tab: TabRecord, { keepSecrets }: Host): TabRecord {
  if (keepSecrets === 'always') return tab;
  return { ...tab, value: { ...tab.value, query: withoutSecrets(tab.value.query) } };
}
