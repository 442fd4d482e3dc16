import { Server } from 'lucide-react';
import type { PageRoute } from '@/components/state/pageRoute';
import { HostsPage } from './HostsPage';

export const route: PageRoute<'hosts'> = {
  id: 'hosts',
  icon: Server,
  render: ({ item, hosts }) => <HostsPage hostId={item} hosts={hosts} />,
};
