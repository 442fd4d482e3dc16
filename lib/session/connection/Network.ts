import type { Fetch } from '@/lib/transport/types';
import type { Host } from '../host/host';
import type { Token } from '../signIn/token';

/** How a session reaches servers. */
export interface Network {
  fetch: Fetch;
  /** For OAuth token endpoints, where that takes another kind of request. */
  tokenFetch?: Fetch;
  /** The token that follows `last` in the tab whose sign-in the host follows. Throws if none comes soon. */
  tokenFromTab?(host: Host, last: Token | null): Promise<Token>;
  /** Throws if no request may go to this address. */
  requireAccess?(url: string): Promise<void>;
  /** `fetch` may send a request a second time by itself, as browsers do. */
  mayResend: boolean;
}
