import type { ReactNode } from 'react';
import { useSchemaAbout } from '@/components/state/useSchemaAbout';
import { Badge } from '@/components/ui/Badge';
import type { Host } from '@/lib/session/host/host';
import { counted, grouped } from '@/lib/values/counted';

/** Marks a host whose schema has changes that nobody has reviewed. */
export function ChangeCount({ host }: { host: Host }): ReactNode {
  const history = useSchemaAbout(host).data?.history;
  if (!history || history.isReviewed) return null;
  const breaking = history.changes.filter(({ severity }) => severity === 'breaking').length;
  if (breaking > 0) return <Badge tone="danger">{grouped(breaking)} breaking</Badge>;
  return <Badge tone="accent">{counted(history.changes.length, 'change')}</Badge>;
}
