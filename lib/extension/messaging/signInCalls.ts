import type { Suggestion } from '@/lib/features/signIn/suggest';
import type { Host } from '@/lib/session/host/host';
import type { OnHost, WorkerCall } from './protocol';

/** All that a page is told of a token. */
export interface SignedIn {
  expiresAt: number | null;
  isRenewable: boolean;
}

/** A `Host` here is as its form has it, and need not have been saved. */
export interface SignInCalls {
  /** Null if no token is held for these settings. */
  'signIn.status': WorkerCall<Host, SignedIn | null>;
  /** Signs in now, in a window where the grant needs one. */
  'signIn.start': WorkerCall<Host, SignedIn>;
  'signIn.forget': WorkerCall<OnHost, void>;
  /** The mutations in the host's schema that look like a sign-in. None is run. */
  'signIn.suggest': WorkerCall<Host, Suggestion[]>;
}
