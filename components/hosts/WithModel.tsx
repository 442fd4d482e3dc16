import type { ReactElement, ReactNode } from 'react';
import { Loaded } from '@/components/feedback/Loaded';
import { PromptHost } from '@/components/feedback/Prompts';
import { useModel } from '@/components/state/useModel';
import { useWorkspace } from '@/components/state/useWorkspace';
import type { Host } from '@/lib/session/host/host';
import { ApiProvider } from './ApiProvider';
import { NoSchema } from './NoSchema';

interface Props {
  host: Host;
  onPickFile?: () => void;
  children: ReactNode;
}

/** Shows its children once the host's model is at hand, and gives it to them. */
export function WithModel({ host, onPickFile, children }: Props): ReactElement {
  const model = useModel(host);
  const workspace = useWorkspace(host.id);
  return (
    <Loaded query={model} label="Opening the schema…" hostId={host.id}>
      {(data) =>
        !data ? (
          <NoSchema host={host} />
        ) : (
          <ApiProvider key={host.endpoint} host={host} model={data} onPickFile={onPickFile}>
            {/* Inside the provider, as its dialogs show fields, and are dropped when the host changes. */}
            <PromptHost>{!workspace.isPending && children}</PromptHost>
          </ApiProvider>
        )
      }
    </Loaded>
  );
}
