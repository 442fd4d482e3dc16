import { LIBRARY } from '@/lib/features/stored/specs/library';
import { QUERY_HISTORY, QUERY_TABS } from '@/lib/features/stored/specs/queries';
import { SECRET_VARIABLES, type SecretVariables, VARIABLES } from '@/lib/features/stored/specs/variables';
import type { Library } from '@/lib/features/workbench/library';
import type { HostVariable } from '@/lib/features/workbench/query';
import { bindHostItem, type Item } from './item';
import { RecordTable } from './RecordTable';

/** History keeps this many entries for each host. */
export const MAX_HISTORY = 200;

export const queryTabs = new RecordTable(QUERY_TABS);
export const queryHistory = new RecordTable(QUERY_HISTORY);

export function libraryOf(hostId: string): Item<Library> {
  return bindHostItem(LIBRARY, hostId);
}

export function variablesOf(hostId: string): Item<HostVariable[]> {
  return bindHostItem(VARIABLES, hostId);
}

export function secretVariablesOf(hostId: string, area: 'local' | 'session'): Item<SecretVariables | null> {
  return bindHostItem(SECRET_VARIABLES, hostId, area);
}
