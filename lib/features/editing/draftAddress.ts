import type { Variant } from '@/lib/operations/address';
import { variantText } from '@/lib/operations/address';
import { fingerprint } from '@/lib/operations/repeats';

/** Which form a draft belongs to. */
export interface DraftAddress {
  draftId: string;
  /** What its record is on, and which variant of it. Drafts of format 1 were stored without. */
  scope?: { endpoint: string; variant: Variant };
}

/** Stands between a draft's own id and its scope. */
export const SCOPE_MARK = '\n';

export function storedDraftId({ draftId, scope }: DraftAddress): string {
  return scope
    ? `${draftId}${SCOPE_MARK}${scope.endpoint} ${fingerprint(variantText(scope.variant))}`
    : draftId;
}
