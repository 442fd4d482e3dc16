import { credentialHider } from '@/lib/features/stored/scrub';
import { mapGlobalItems, mapHostItems } from '@/lib/features/stored/specs/registry';
import { tableOf } from './records';
import type { UserData } from './userData';

/**
 * Leaves out the stored secrets, and those typed into queries and views. `credentials` are looked for too, as one
 * may have been pasted under any name.
 */
export function withNoSecrets(data: UserData, credentials: string[] = []): UserData {
  const hider = credentialHider(credentials);
  return {
    activeId: data.activeId,
    ...mapGlobalItems((spec, name) => (data[name] === undefined ? undefined : spec.scrub(data[name], hider))),
    hosts: data.hosts.map((one) => ({
      host: one.host,
      secrets: null,
      ...mapHostItems((spec, name) => spec.scrub(one[name], hider)),
    })),
    records: data.records.map((record) => ({ ...record, value: tableOf(record).scrub(record.value, hider) })),
  };
}
