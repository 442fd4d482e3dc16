import type { Fetch } from '@/lib/transport/types';

/** How a session reaches servers. */
export interface Network {
  fetch: Fetch;
  /** For OAuth token endpoints, where that takes another kind of request. */
  tokenFetch?: Fetch;
  /** Throws if no request may go to this address. */
  requireAccess?(url: string): Promise<void>;
  /** `fetch` may send a request a second time by itself, as browsers do. */
  mayResend: boolean;
}
