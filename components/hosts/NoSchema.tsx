import { Network } from 'lucide-react';
import type { ReactElement } from 'react';
import { FailureNotice } from '@/components/feedback/FailureNotice';
import { SchemaFileButton } from '@/components/feedback/SchemaFileButton';
import { useReadSchema } from '@/components/feedback/useReadSchema';
import { Button } from '@/components/ui/Button';
import { Cluster } from '@/components/ui/Page';
import { Placeholder } from '@/components/ui/Placeholder';
import { Spinner } from '@/components/ui/Spinner';
import type { Host } from '@/lib/session/host/host';

/** Stands in for any view of a host that has never been connected. */
export function NoSchema({ host }: { host: Host }): ReactElement {
  const { start, cancel, isPending, error } = useReadSchema(host.id);
  return (
    <Placeholder
      icon={Network}
      title="No schema yet"
      text={`Graphdeck builds its views from the schema of ${host.name}.`}
    >
      {isPending && (
        <Cluster>
          <Spinner label="Reading the schema…" />
          <Button variant="link" onClick={cancel}>
            Cancel
          </Button>
        </Cluster>
      )}
      {error && <FailureNotice error={error} hostId={host.id} onRetry={start} />}
      {!isPending && !error && (
        <Cluster>
          <Button variant="primary" onClick={() => start()}>
            Read it from the host
          </Button>
          <SchemaFileButton hostId={host.id} />
        </Cluster>
      )}
    </Placeholder>
  );
}
