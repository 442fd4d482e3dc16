import { Sparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import { FailureNotice } from '@/components/feedback/FailureNotice';
import { Button } from '@/components/ui/Button';
import { Cluster } from '@/components/ui/Page';
import { useCancellable } from '@/components/ui/useCancellable';
import { call } from '@/lib/extension/messaging/call';
import { requestPermission } from '@/lib/extension/messaging/requestPermission';
import type { Suggestion } from '@/lib/features/signIn/suggest';
import type { Host } from '@/lib/session/host/host';
import { invalidInput } from '@/lib/values/failure';
import styles from './SignIn.module.css';

interface Props {
  host: Host | undefined;
  document: string;
  path: string;
  onChoose: (settings: Omit<Suggestion, 'field'>) => void;
}

/** Offers the schema's likely sign-in mutations. The likeliest is taken at once, unless one has been typed. */
export function Suggestions({ host, document, path, onChoose }: Props): ReactElement {
  const choose = ({ field: _field, ...settings }: Suggestion): void => onChoose(settings);
  const {
    start,
    cancel,
    output: found,
    error,
    isPending,
  } = useCancellable(
    async (signal, asked: Promise<unknown> | undefined) => {
      if (!host) throw invalidInput('Enter the host’s address first.');
      await asked;
      return call('signIn.suggest', { host, path }, { signal });
    },
    { onSuccess: ([likeliest]) => likeliest && document.trim() === '' && choose(likeliest) },
  );
  const find = (): void => start(host && requestPermission(host.endpoint));
  const others = found?.filter((suggestion) => suggestion.document !== document) ?? [];

  return (
    <>
      <Cluster>
        <Button data-finds-sign-in icon={Sparkles} aria-busy={isPending} onClick={() => isPending || find()}>
          Find it in the schema
        </Button>
        {isPending && (
          <Button variant="link" onClick={cancel}>
            Cancel
          </Button>
        )}
        {others.map((suggestion) => (
          <Button key={suggestion.field} variant="link" onClick={() => choose(suggestion)}>
            Use {suggestion.field}
          </Button>
        ))}
        <span role="status" className={styles.quiet}>
          {found?.length === 0 && 'No mutation looks like a sign-in. Write it below.'}
        </span>
      </Cluster>
      {error && <FailureNotice error={error} onRetry={find} />}
    </>
  );
}
