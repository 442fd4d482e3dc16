import { Network } from 'lucide-react';
import type { PageRoute } from '@/components/state/pageRoute';
import { onDemand } from '@/components/ui/onDemand';
import { ChangeCount } from './ChangeCount';

const SchemaPage = onDemand(() => import('./SchemaPage'));

export const route: PageRoute<'schema'> = {
  id: 'schema',
  icon: Network,
  Badge: ChangeCount,
  preload: SchemaPage.preload,
  render: ({ host, item, fallback }) => <SchemaPage host={host} typeName={item} fallback={fallback} />,
};
