import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { call } from '@/lib/extension/messaging/call';
import type { PinField, PinSource } from '@/lib/features/pins/pin';
import { pinnableFieldsOf } from '@/lib/features/pins/shapes';
import { findCollection } from '@/lib/model/lookup';

/** What a pin of `source` can be made from. A query is run to find out. */
export function usePinFields(hostId: string, source: PinSource): UseQueryResult<PinField[]> {
  return useQuery({
    queryKey: ['pinFields', hostId, source],
    async queryFn({ signal }) {
      if (source.kind === 'query') return call('pins.fields', { hostId, source }, { signal });
      const model = await call('schema.model', { hostId });
      const collection = model && findCollection(model, source.collectionId);
      return collection ? pinnableFieldsOf(collection) : [];
    },
    gcTime: 0,
  });
}
