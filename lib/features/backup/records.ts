import { changes } from '@/lib/extension/storage/changes';
import { drafts } from '@/lib/extension/storage/drafts';
import { schemas } from '@/lib/extension/storage/schemas';
import type { Table } from '@/lib/extension/storage/table';
import { queryHistory, queryTabs } from '@/lib/extension/storage/workbench';

/** What no host can give back. Jobs stay out: one that was resumed in two browsers would write twice. */
const TABLES = { schemas, drafts, queryTabs, queryHistory, changes };

export type TableName = keyof typeof TABLES;
export const TABLE_NAMES = Object.keys(TABLES) as TableName[];

type ValueIn<Name extends TableName> = (typeof TABLES)[Name] extends Table<infer T> ? T : never;

/** One value of a table in IndexedDB. */
export type HostRecord<Name extends TableName = TableName> = {
  [One in Name]: { hostId: string; table: One; id: string; value: ValueIn<One> };
}[Name];

export function tableNamed(name: TableName): Table<HostRecord['value']> {
  return TABLES[name] as Table<HostRecord['value']>;
}

export async function readRecordsOf(hostId: string): Promise<HostRecord[]> {
  const lists = TABLE_NAMES.map(async (table) =>
    (await tableNamed(table).entries(hostId)).map(
      ([id, value]) => ({ hostId, table, id, value }) as HostRecord,
    ),
  );
  return (await Promise.all(lists)).flat();
}

export function isReadFromHost(record: HostRecord): boolean {
  return record.table === 'schemas' && record.value.source === 'host';
}
