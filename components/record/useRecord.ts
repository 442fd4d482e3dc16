import { keepPreviousData, type UseQueryResult, useQuery } from '@tanstack/react-query';
import { useApi } from '@/components/state/Api';
import { executeOn } from '@/components/state/executeOn';
import { queryKeys } from '@/components/state/queryClient';
import { loadForForm } from '@/lib/features/editing/saveRecord';
import type { Address } from '@/lib/operations/address';
import { addressText, resourceAt } from '@/lib/operations/address';
import type { LoadedRecord } from '@/lib/operations/loadRecord';
import type { Row } from '@/lib/operations/rows';
export interface RecordSource {
  address: Address;
  /** Its row in the table, where there is one: some APIs look a record up by other fields than its key. */
  listed?: Row;
}

/** A record as the server has it: a form never opens from a cache. */
export function useRecord({ address, listed }: RecordSource): UseQueryResult<LoadedRecord> {
  const { host, model } = useApi();
  const fields = resourceAt(model, address).fields.map(({ name }) => name);
  return useQuery({
    queryKey: queryKeys.data(host.id, 'record', addressText(address), fields),
    gcTime: 0,
    // A change of schema changes the key, and must not close the form.
    placeholderData: keepPreviousData,
    queryFn: ({ signal }) =>
      loadForForm({ model, execute: executeOn(host.id, { fresh: true, signal }) }, address, listed),
  });
}
