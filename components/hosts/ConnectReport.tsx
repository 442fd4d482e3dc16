import { ArrowRight, KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { FailureNotice } from '@/components/feedback/FailureNotice';
import { Button, ButtonLink } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { Cluster } from '@/components/ui/Page';
import { Spinner } from '@/components/ui/Spinner';
import { routes } from '@/lib/features/navigation/routes';
import { counted } from '@/lib/values/counted';
import type { Connecting } from './useConnect';

interface Props {
  hostId: string;
  connecting: Connecting;
  onRetry: () => void;
  /** Sets up a sign-in, for a host that has none. */
  onSignIn: (() => void) | undefined;
}

export function ConnectReport({ hostId, connecting, onRetry, onSignIn }: Props): ReactNode {
  const { isPending, latencyMs, findings, error, cancel } = connecting;
  const latency = latencyMs === undefined ? '' : ` in ${Math.round(latencyMs)} ms`;

  if (isPending) {
    return (
      <Cluster>
        <Spinner label={latency ? `Answered${latency}. Reading the schema…` : 'Reaching the host…'} />
        <Button variant="link" onClick={cancel}>
          Cancel
        </Button>
      </Cluster>
    );
  }
  if (error) return <FailureNotice error={error} hostId={hostId} onRetry={onRetry} />;
  if (!findings) return null;

  const { collectionCount, typeCount, source, flaws } = findings;
  const mayHideMore = collectionCount === 0 && source === 'host' && onSignIn;
  return (
    <Notice tone={mayHideMore ? 'warning' : 'success'}>
      <p>
        <strong>Connected{latency}.</strong> Found {counted(collectionCount, 'collection')} among{' '}
        {counted(typeCount, 'type')}
        {source === 'file' && ' in your schema file'}.
        {mayHideMore && ' Some APIs show their collections only once you sign in.'}
      </p>
      {flaws.length > 0 && (
        <details>
          <summary>The schema has {counted(flaws.length, 'flaw')}. The rest of it works.</summary>
          <ul>
            {[...new Set(flaws)].map((flaw) => (
              <li key={flaw}>{flaw}</li>
            ))}
          </ul>
        </details>
      )}
      <Cluster>
        {mayHideMore && (
          <Button variant="primary" icon={KeyRound} onClick={onSignIn}>
            Find a sign-in
          </Button>
        )}
        <ButtonLink
          variant={mayHideMore ? undefined : 'primary'}
          icon={ArrowRight}
          href={`#${routes.data(hostId)}`}
        >
          Browse data
        </ButtonLink>
        <ButtonLink href={`#${routes.query(hostId)}`}>Write a query</ButtonLink>
      </Cluster>
    </Notice>
  );
}
