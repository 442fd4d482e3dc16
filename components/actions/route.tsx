import { Zap } from 'lucide-react';
import type { PageRoute } from '@/components/state/pageRoute';
import { onDemand } from '@/components/ui/onDemand';

const ActionsPage = onDemand(() => import('./ActionsPage'));

export const route: PageRoute<'actions'> = {
  id: 'actions',
  icon: Zap,
  preload: ActionsPage.preload,
  render: ({ item, fallback }) => <ActionsPage actionId={item} fallback={fallback} />,
};
