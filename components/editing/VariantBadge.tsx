import type { ReactNode } from 'react';
import { Badge } from '@/components/ui/Badge';
import type { Resource } from '@/lib/model/types';
import type { Variant } from '@/lib/operations/address';
import { describeVariant } from '@/lib/operations/address';

/** Says which language, or other variant, a record is in. */
export function VariantBadge({
  resource,
  variant = {},
}: {
  resource: Resource;
  variant: Variant | undefined;
}): ReactNode {
  const text = describeVariant(resource, variant);
  return text && <Badge tone="info">{text}</Badge>;
}
