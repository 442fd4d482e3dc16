import type { Host } from '@/lib/session/host/host';
import { changes } from '../storage/changes';
import { scopeDrafts } from '../storage/drafts';

/** Before a host is given another address, ties to the old one whatever was stored without naming it. */
export async function leaveEndpoint({ id: hostId, endpoint }: Host): Promise<void> {
  await scopeDrafts(hostId, endpoint);
  for (const change of await changes.list(hostId)) {
    if (!change.endpoint) await changes.put(hostId, change.id, { ...change, endpoint });
  }
}
