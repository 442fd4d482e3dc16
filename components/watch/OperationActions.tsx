import { Bookmark, SquareTerminal, Terminal } from 'lucide-react';
import type { ReactElement } from 'react';
import { useLocation } from 'wouter';
import { useAsk } from '@/components/feedback/Prompts';
import { useToasts } from '@/components/feedback/Toasts';
import { Button } from '@/components/ui/Button';
import { Cluster } from '@/components/ui/Page';
import { CopyDialog } from '@/components/workbench/share/CopyDialog';
import { call } from '@/lib/extension/messaging/call';
import { routeTo } from '@/lib/features/navigation/routes';
import type { OperationDetails, WatchedApi } from '@/lib/features/watch/operation';
import { queryOf } from '@/lib/features/watch/spellOperation';
import type { Host } from '@/lib/session/host/host';

interface Props {
  operation: OperationDetails;
  host: Host | undefined;
  connect: (api: WatchedApi) => Promise<string | undefined>;
}

/** None of these runs the operation. */
export function OperationActions({ operation, host, connect }: Props): ReactElement {
  const [, navigate] = useLocation();
  const ask = useAsk();
  const toasts = useToasts();
  const { id, name, operationName, origin, endpoint, document } = operation;

  /** Its API is connected first, if it has not been. */
  function onHost(act: (hostId: string) => Promise<void>): () => void {
    return () =>
      (host ? Promise.resolve(host.id) : connect({ origin, endpoint }))
        .then((hostId) => (hostId ? act(hostId) : undefined))
        .catch(toasts.fail);
  }

  async function open(hostId: string): Promise<void> {
    const tab = await call('queryTabs.open', { hostId, name: '', operationName, query: queryOf(operation) });
    navigate(routeTo('query', { host: hostId, tab: tab.id }));
  }

  async function save(hostId: string): Promise<void> {
    const item = {
      id: crypto.randomUUID(),
      name,
      notes: '',
      folderId: null,
      operationName,
      query: queryOf(operation),
    };
    await call('library.saveOperation', { hostId, item });
    toasts.done(`Saved ${name} in the workbench.`);
  }

  function copy(): void {
    ask<void>((close) => (
      <CopyDialog spell={(withSecrets) => call('watch.spell', { id, withSecrets })} onClose={close} />
    ));
  }

  return (
    <Cluster>
      <Button icon={SquareTerminal} disabled={document === null} onClick={onHost(open)}>
        Open in Query
      </Button>
      <Button icon={Bookmark} disabled={document === null} onClick={onHost(save)}>
        Save
      </Button>
      <Button icon={Terminal} onClick={copy}>
        Copy as curl
      </Button>
    </Cluster>
  );
}
