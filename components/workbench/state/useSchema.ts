import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import type { GraphQLSchema } from 'graphql';
import { call } from '@/lib/extension/messaging/call';
import { KEYS } from '@/lib/features/stored/keys';
import { readSchema } from '@/lib/model/schema/readSchema';
import type { Host } from '@/lib/session/host/host';

/** A host's stored schema, built, or null if none has been read. No request goes to the host. */
export function useSchema({ id: hostId, endpoint }: Host): UseQueryResult<GraphQLSchema | null> {
  return useQuery({
    queryKey: [KEYS.stamp('schema', hostId), endpoint, 'built'],
    async queryFn({ signal }) {
      const text = await call('schema.text', { hostId }, { signal });
      return text && readSchema(await text.text()).schema;
    },
  });
}
