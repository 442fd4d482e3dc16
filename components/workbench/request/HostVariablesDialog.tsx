import { useQuery } from '@tanstack/react-query';
import { Pencil } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Loaded } from '@/components/feedback/Loaded';
import { Badge } from '@/components/ui/Badge';
import { IconButton } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { call } from '@/lib/extension/messaging/call';
import { KEYS } from '@/lib/features/stored/keys';
import type { HostVariable } from '@/lib/features/workbench/query';
import type { Host } from '@/lib/session/host/host';
import styles from '../state/Query.module.css';
import own from './Request.module.css';
import { VariableForm } from './VariableForm';

export function HostVariablesDialog({ host, onClose }: { host: Host; onClose: () => void }): ReactElement {
  const hostId = host.id;
  const [edited, setEdited] = useState<HostVariable>();
  const variables = useQuery({
    queryKey: [KEYS.stamp('queries', hostId), 'variables', host.revision],
    queryFn: () => call('queryVariables.list', { hostId }),
  });

  return (
    <Dialog title={`Variables of ${host.name}`} onClose={onClose}>
      <p className={styles.quiet}>
        Write <code>{'{{name}}'}</code> in any tab’s headers, variables or connection payload.
      </p>
      <Loaded query={variables} label="Opening…">
        {(list) =>
          list.length > 0 && (
            <ul className={own.variables}>
              {list.map(({ isStored, ...variable }) => (
                <li key={variable.name}>
                  <code>{variable.name}</code>
                  {variable.secret ? (
                    <Badge tone={isStored ? 'neutral' : 'warning'}>
                      {isStored ? 'Secret' : 'No longer stored'}
                    </Badge>
                  ) : (
                    <code className={styles.quiet}>{variable.value}</code>
                  )}
                  <IconButton
                    icon={Pencil}
                    label={`Edit ${variable.name}`}
                    onClick={() => setEdited(variable)}
                  />
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      <VariableForm key={edited?.name} hostId={hostId} edited={edited} onDone={() => setEdited(undefined)} />
    </Dialog>
  );
}
