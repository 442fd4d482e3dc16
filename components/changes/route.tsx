import { History } from 'lucide-react';
import type { PageRoute } from '@/components/state/pageRoute';
import { onDemand } from '@/components/ui/onDemand';

const ChangesPage = onDemand(() => import('./ChangesPage'));

export const route: PageRoute<'changes'> = {
  id: 'changes',
  icon: History,
  preload: ChangesPage.preload,
  render: ({ fallback }) => <ChangesPage fallback={fallback} />,
};
