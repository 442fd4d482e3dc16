import { RotateCw } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { CodeBlock } from '@/components/ui/CodeBlock';
import { Notice } from '@/components/ui/Notice';
import { isDenial } from '@/lib/session/signIn/refusal';
import { errorText } from '@/lib/values/errorText';
import { failureOf, type Mend, type ResultError } from '@/lib/values/failure';
import styles from './FailureNotice.module.css';
import { MendButton } from './MendButton';

interface Props {
  error: unknown;
  hostId?: string;
  /** Tries again, and is offered as a button. */
  onRetry?: () => void;
  /** Called once a mend has been made. The default is to try again. */
  onMended?: () => void;
  children?: ReactNode;
}

/** What went wrong, why it may have, and what to do. Everything from the host is shown as plain text. */
export function FailureNotice({ error, hostId, onRetry, onMended = onRetry, children }: Props): ReactElement {
  const failure = failureOf(error);
  const { kind, message, errors, hints, contentType, body } = failure;
  const mend: Mend | undefined = failure.mend ?? (isDenial(failure) ? { action: 'edit sign-in' } : undefined);
  return (
    <Notice tone="danger" className={styles.failure}>
      <p>
        <strong>{kind}</strong>: {message}
      </p>
      {children}
      {errors && <ResultErrors errors={errors} />}
      {body !== undefined && <p className={styles.quiet}>Content type: {contentType ?? 'none'}</p>}
      {body && <CodeBlock label="Body" text={body} />}
      {hints && hints.length > 0 && (
        <ul className={styles.quiet}>
          {hints.map((hint) => (
            <li key={hint}>{hint}</li>
          ))}
        </ul>
      )}
      {(mend || onRetry) && (
        <div className={styles.actions}>
          {mend && <MendButton mend={mend} hostId={hostId} onMended={onMended} />}
          {onRetry && (
            <Button icon={RotateCw} onClick={() => onRetry()}>
              Try again
            </Button>
          )}
        </div>
      )}
    </Notice>
  );
}

const MAX_SHOWN_ERRORS = 50;

function ResultErrors({ errors }: { errors: ResultError[] }): ReactElement {
  return (
    <ul>
      {errors.slice(0, MAX_SHOWN_ERRORS).map((error, index) => (
        <li key={index}>
          {errorText(error)} {error.path && <code>at {error.path.join('.')}</code>}
        </li>
      ))}
      {errors.length > MAX_SHOWN_ERRORS && <li>And {errors.length - MAX_SHOWN_ERRORS} more.</li>}
    </ul>
  );
}
