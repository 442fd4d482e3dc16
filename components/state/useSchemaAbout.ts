import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { call } from '@/lib/extension/messaging/call';
import type { SchemaCalls } from '@/lib/extension/messaging/schemaCalls';
import { KEYS } from '@/lib/features/stored/keys';
import type { Host } from '@/lib/session/host/host';

export function useSchemaAbout({
  id: hostId,
  endpoint,
}: Host): UseQueryResult<SchemaCalls['schema.about']['output']> {
  return useQuery({
    queryKey: [KEYS.stamp('schema', hostId), endpoint, 'about'],
    queryFn: () => call('schema.about', { hostId }),
  });
}
