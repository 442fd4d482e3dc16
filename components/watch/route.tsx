import { Radio } from 'lucide-react';
import type { ReactNode } from 'react';
import type { PageRoute } from '@/components/state/pageRoute';
import { Badge } from '@/components/ui/Badge';
import { onDemand } from '@/components/ui/onDemand';
import { counted } from '@/lib/values/counted';
import { useWatchedTabs } from './useWatchedTabs';

const WatchPage = onDemand(() => import('./WatchPage'));

function WatchedCount(): ReactNode {
  const { tabs } = useWatchedTabs();
  return tabs.length > 0 && <Badge tone="danger">{counted(tabs.length, 'tab')}</Badge>;
}

export const route: PageRoute<'watch'> = {
  id: 'watch',
  icon: Radio,
  Badge: WatchedCount,
  preload: WatchPage.preload,
  render: ({ hosts, fallback }) => <WatchPage hosts={hosts.hosts} fallback={fallback} />,
};
