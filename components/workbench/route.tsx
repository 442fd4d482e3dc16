import { SquareTerminal } from 'lucide-react';
import type { PageRoute } from '@/components/state/pageRoute';
import { onDemand } from '@/components/ui/onDemand';

const QueryPage = onDemand(() => import('./QueryPage'));

export const route: PageRoute<'query'> = {
  id: 'query',
  icon: SquareTerminal,
  preload: (hostId) =>
    Promise.all([
      QueryPage.preload(),
      hostId && import('./state/workbench').then(({ workbenchStateOf }) => workbenchStateOf(hostId)),
    ]),
  render: ({ host, fallback }) => <QueryPage host={host} fallback={fallback} />,
};
