import { LogIn } from 'lucide-react';
import type { ReactElement } from 'react';
import { FailureNotice } from '@/components/feedback/FailureNotice';
import { useNow } from '@/components/state/useNow';
import { Badge } from '@/components/ui/Badge';
import { Button } from '@/components/ui/Button';
import type { SignedIn } from '@/lib/extension/messaging/signInCalls';
import type { Host } from '@/lib/session/host/host';
import { needsApproval, type TokenSignIn } from '@/lib/session/signIn/settings';
import styles from './SignIn.module.css';
import { useSignIn } from './useSignIn';

interface Props {
  signIn: TokenSignIn;
  /** Undefined while something typed is wrong, which `problem` then names. */
  host: Host | undefined;
  problem: string | undefined;
  /** Connect is at work, which may get the token or prove it. */
  isConnecting: boolean;
  /** Has the fields show what is wrong. */
  onIncomplete: () => void;
}

/** Whether a token is held for the settings in the form, and the button that gets one. */
export function SignInStatus({ signIn, host, problem, isConnecting, onIncomplete }: Props): ReactElement {
  const { signedIn, isPending, error, start, forget } = useSignIn(host, isConnecting);
  const now = useNow();
  const isInteractive = needsApproval(signIn);
  const isLive = signedIn && (signedIn.isRenewable || (signedIn.expiresAt ?? Infinity) > now);

  function signInNow(): void {
    if (!host) onIncomplete();
    else if (!isPending) start(host);
  }

  function describe(): string {
    if (isPending) return isInteractive ? 'Waiting for the sign-in window…' : 'Signing in…';
    if (isLive) return `${describeToken(signedIn, now)} ${describeProof(signedIn)}`;
    return (
      problem ?? (isInteractive ? 'Sign in, then connect.' : 'Connecting signs in, or you can try it now.')
    );
  }

  return (
    <>
      <div className={styles.status}>
        <p role="status">
          {isLive && signedIn.provedBy && <Badge tone="success">Signed in</Badge>}
          {isLive && !signedIn.provedBy && <Badge tone="warning">Token not proved</Badge>}
          {!isLive && <Badge tone="neutral">Not signed in</Badge>}{' '}
          <span className={styles.quiet}>{describe()}</span>
        </p>
        {host && signedIn && isInteractive && <Button onClick={() => forget(host)}>Sign out</Button>}
        <Button icon={LogIn} aria-busy={isPending} onClick={signInNow}>
          {isLive ? 'Sign in again' : 'Sign in'}
        </Button>
      </div>
      {error && <FailureNotice error={error} />}
    </>
  );
}

function describeToken({ expiresAt, isRenewable }: SignedIn, now: number): string {
  if (expiresAt === null)
    return `The token lasts until it is refused${isRenewable ? ', and is then renewed' : ''}.`;
  if (expiresAt <= now) return 'The token has expired, and the next request renews it.';
  const end = new Date(expiresAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return `The token lasts until ${end}, and ${isRenewable ? 'is then renewed' : 'came with no refresh token'}.`;
}

function describeProof({ provedBy }: SignedIn): string {
  return provedBy
    ? `The query ${provedBy} is answered with it, and not without.`
    : 'No query has yet been answered with it that is not answered without.';
}
