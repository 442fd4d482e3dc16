import { SquareTerminal } from 'lucide-react';
import type { ReactElement } from 'react';
import { useToasts } from '@/components/feedback/Toasts';
import { useApi } from '@/components/state/Api';
import { Button } from '@/components/ui/Button';
import { call } from '@/lib/extension/messaging/call';
import { optionsUrl, withParameters } from '@/lib/features/navigation/routes';
import { queryFromOperation } from '@/lib/features/workbench/queryFromOperation';
import type { Operation } from '@/lib/transport/types';

export function OpenInQuery({ operation }: { operation: Operation }): ReactElement {
  const { host, model } = useApi();
  const toasts = useToasts();

  async function openTab(): Promise<void> {
    const query = queryFromOperation(operation, model.types);
    const tab = await call('queryTabs.open', { hostId: host.id, name: '', query });
    const url = optionsUrl(withParameters('/query', { host: host.id, tab: tab.id }));
    // The popup has no workbench of its own.
    if (url.startsWith(location.pathname)) location.assign(url);
    else open(url);
  }

  return (
    <Button icon={SquareTerminal} onClick={() => openTab().catch(toasts.fail)}>
      Open in Query
    </Button>
  );
}
