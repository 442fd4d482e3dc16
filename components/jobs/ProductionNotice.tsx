import type { ReactNode } from 'react';
import { useApi } from '@/components/state/Api';
import { Notice } from '@/components/ui/Notice';

export function ProductionNotice(): ReactNode {
  const { name, production } = useApi().host;
  if (!production) return null;
  return (
    <Notice tone="warning">
      <p>
        <strong>{name}</strong> is production. You are asked once, for all the rows.
      </p>
    </Notice>
  );
}
