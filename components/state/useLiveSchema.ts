import { useQuery } from '@tanstack/react-query';
import { call } from '@/lib/extension/messaging/call';
import { SMALLEST_QUERY } from '@/lib/operations/execute';
import type { Host } from '@/lib/session/host/host';
import { useSchemaAbout } from './useSchemaAbout';

const INTERVAL_MS = 2500;

/** While the page is in view, keeps asking a host that names its schema, so that the worker notices a migration. */
export function useLiveSchema(host: Host): void {
  const isNamed = useSchemaAbout(host).data?.info?.version !== undefined;
  useQuery({
    queryKey: ['liveSchema', host.id],
    queryFn: () => call('read', { hostId: host.id, operation: SMALLEST_QUERY, fresh: true }),
    enabled: isNamed,
    refetchInterval: INTERVAL_MS,
    notifyOnChangeProps: [],
  });
}
