import type { ReactElement, ReactNode } from 'react';
import { Loaded } from '@/components/feedback/Loaded';
import { PromptHost } from '@/components/feedback/Prompts';
import { NoSchema } from '@/components/hosts/NoSchema';
import type { Host } from '@/lib/hosts/host';
import { ApiProvider } from './Api';
import { useModel } from './useModel';
import { useWorkspace } from './useWorkspace';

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
