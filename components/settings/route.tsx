import { Settings } from 'lucide-react';
import type { PageRoute } from '@/components/state/pageRoute';
import { onDemand } from '@/components/ui/onDemand';

const SettingsPage = onDemand(() => import('./SettingsPage'));

export const route: PageRoute<'settings'> = {
  id: 'settings',
  icon: Settings,
  preload: SettingsPage.preload,
  render: ({ fallback }) => <SettingsPage fallback={fallback} />,
};
