import type { Suggestion } from '@/lib/features/signIn/suggest';
import type { Host } from '@/lib/session/host/host';
import type { OnHost, WorkerCall } from './protocol';

/** All that a page is told of a token. */
export interface SignedIn {
  expiresAt: number | null;
  isRenewable: boolean;
  /** The query that the host answered with it, and not without. */
  provedBy: string | null;
}

/** A `Host` here is as its form has it, and need not have been saved. */
export interface SignInCalls {
  /** Null if no token is held for these settings. */
  'signIn.status': WorkerCall<Host, SignedIn | null>;
  /** Signs in now, in a window where the grant needs one, and tries the token. */
  'signIn.start': WorkerCall<Host, SignedIn>;
  'signIn.forget': WorkerCall<OnHost, void>;
  /** The mutations that look like a sign-in, at `path` or else wherever one is usual. None is run. */
  'signIn.suggest': WorkerCall<{ host: Host; path: string }, Suggestion[]>;
}
