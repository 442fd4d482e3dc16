import { useEffect, useEffectEvent } from 'react';
import { useLocation } from 'wouter';
import { useToasts } from '@/components/feedback/Toasts';
import { useParameters } from '@/components/state/hashLocation';
import { call } from '@/lib/extension/messaging/call';
import { routes } from '@/lib/features/navigation/routes';
import type { Tabs } from './state/Tabs';

/** Opens the tab or the saved operation that the address names, then takes that out of the address. */
export function useLinkedTab(hostId: string, tabs: Tabs): void {
  const [, navigate] = useLocation();
  const toasts = useToasts();
  const parameters = useParameters();
  const [tabId, savedId] = [parameters.get('tab'), parameters.get('saved')];

  const open = useEffectEvent(async () => {
    navigate(routes.query(hostId), { replace: true });
    await tabs.refresh();
    if (tabId) return tabs.select(tabId);
    const saved = (await call('library.read', { hostId })).operations.find(({ id }) => id === savedId);
    if (saved) tabs.openSaved(saved);
    else toasts.warn('That saved operation is no longer here.');
  });
  useEffect(() => {
    if (tabId || savedId) open().catch(toasts.fail);
  }, [tabId, savedId, toasts]);
}
