import { useQuery } from '@tanstack/react-query';
import { useApi } from '@/components/state/Api';
import { call } from '@/lib/extension/messaging/call';
import { storedDraftId } from '@/lib/features/editing/draftAddress';
import { draftIdOf } from '@/lib/features/editing/edits';
import type { Address } from '@/lib/operations/address';

/** Tells which records' forms have a draft. It looks again whenever another record, or none, is open. */
export function useDraftMarks(openIndex: number | undefined): ((address: Address) => boolean) | undefined {
  const { id: hostId, endpoint } = useApi().host;
  const { data: ids } = useQuery({
    queryKey: ['draft ids', hostId, openIndex],
    queryFn: async () => new Set(await call('drafts.ids', { hostId })),
    placeholderData: (earlier) => earlier,
    staleTime: 0,
  });
  if (!ids?.size) return undefined;
  return (address) =>
    ids.has(storedDraftId({ draftId: draftIdOf(address), scope: { endpoint, variant: address.variant } }));
}
