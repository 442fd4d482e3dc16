import { browser } from 'wxt/browser';
import { requirePermission } from '@/lib/extension/network/requirePermission';
import type { Fetch } from '@/lib/transport/types';
import { Failed, failureOf, invalidInput, messageOf } from '@/lib/values/failure';
import type { Host } from '../host/host';
import { authorize } from '../signIn/authorize';
import { isPassing } from '../signIn/refusal';
import { type Grant, reachOf, requestToken } from '../signIn/requestToken';
import { runOperation } from '../signIn/runOperation';
import { needsApproval, type OAuthSignIn, obtainsToken } from '../signIn/settings';
import type { Token } from '../signIn/token';
import { signedOutTargetOf } from './targetOf';

/** Every call to the host waits for its sign-in, so none may hang. */
const TIMEOUT_MS = 30_000;

/** Gets tokens from hosts and token endpoints. It stores nothing. */
export class TokenSource {
  readonly #hostFetch: Fetch;
  readonly #tokenFetch: Fetch;

  constructor(hostFetch: Fetch, tokenFetch: Fetch) {
    this.#hostFetch = hostFetch;
    this.#tokenFetch = tokenFetch;
  }

  /** Signs in afresh, in a window if the grant needs the user. */
  async signIn(host: Host): Promise<Token> {
    const { signIn } = host;
    if (signIn.type !== 'oauth' || !needsApproval(signIn)) return this.renew(host, null);
    // Checked first, or the user would approve a code that cannot be used.
    await requirePermission(signIn.tokenUrl);
    const redirectUrl = browser.identity.getRedirectURL();
    return this.#exchange(signIn, await authorize(signIn, { redirectUrl, open: openWindow }));
  }

  /** Gets the token to follow `last`, without the user. */
  async renew(host: Host, last: Token | null): Promise<Token> {
    const { signIn } = host;
    if (!obtainsToken(signIn)) throw invalidInput(`The sign-in of ${host.name} obtains no token.`);
    if (signIn.type === 'operation') {
      await requirePermission(host.endpoint);
      return inTime((signal) => runOperation(signIn, signedOutTargetOf(host), this.#hostFetch, signal));
    }

    const needsUser = needsApproval(signIn);
    if (last?.refreshToken) {
      try {
        const token = await this.#exchange(signIn, {
          grant_type: 'refresh_token',
          refresh_token: last.refreshToken,
        });
        // A server that does not rotate its refresh tokens sends none.
        return { ...token, refreshToken: token.refreshToken ?? last.refreshToken };
      } catch (error) {
        if (needsUser || isPassing(failureOf(error))) throw error;
      }
    }
    if (!needsUser) return this.#exchange(signIn, { grant_type: 'client_credentials', ...reachOf(signIn) });
    const message = last
      ? 'The token has run out, and came with no refresh token.'
      : 'It needs your approval.';
    throw new Failed({ kind: 'refused', message });
  }

  async #exchange(signIn: OAuthSignIn, grant: Grant): Promise<Token> {
    await requirePermission(signIn.tokenUrl);
    return inTime((signal) => requestToken(signIn, grant, this.#tokenFetch, signal));
  }
}

async function inTime(request: (signal: AbortSignal) => Promise<Token>): Promise<Token> {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  try {
    return await request(signal);
  } catch (error) {
    if (!signal.aborted) throw error;
    throw new Failed({
      kind: 'network error',
      message: `No answer came within ${TIMEOUT_MS / 1000} seconds.`,
    });
  }
}

async function openWindow(url: string): Promise<string> {
  try {
    return String(await browser.identity.launchWebAuthFlow({ url, interactive: true }));
  } catch (error) {
    throw new Failed({
      kind: 'refused',
      message: `The sign-in window gave no answer. ${messageOf(error)}`,
      hints: ['If you did not close it, check the authorisation URL, the client’s ID and its redirect URL.'],
    });
  }
}
