import type { BackedUpTableSpec } from '@/lib/features/stored/spec';
import { backedUpTables } from '@/lib/features/stored/specs/registry';

/** One value of a backed-up table. */
export interface HostRecord {
  hostId: string;
  table: string;
  id: string;
  value: unknown;
}

export function tableOf({ table }: Pick<HostRecord, 'table'>): BackedUpTableSpec<unknown> {
  const spec = backedUpTables.find(({ name }) => name === table);
  if (!spec) throw new Error(`The table “${table}” is not backed up.`);
  return spec;
}
