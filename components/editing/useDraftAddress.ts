import { useApi } from '@/components/state/Api';
import type { DraftAddress } from '@/lib/features/editing/draftAddress';
import type { Variant } from '@/lib/operations/address';

/** Where a form's draft is kept. It belongs to the endpoint that the form was opened on, and to its record's variant. */
export function useDraftAddress(draftId: string, variant: Variant = {}): DraftAddress {
  return { draftId, scope: { endpoint: useApi().host.endpoint, variant } };
}
