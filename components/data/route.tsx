import { Table2 } from 'lucide-react';
import type { PageRoute } from '@/components/state/pageRoute';
import { onDemand } from '@/components/ui/onDemand';

const DataPage = onDemand(() => import('./DataPage'));

export const route: PageRoute<'data'> = {
  id: 'data',
  icon: Table2,
  preload: DataPage.preload,
  render: ({ item, fallback }) => <DataPage resourceId={item} fallback={fallback} />,
};
