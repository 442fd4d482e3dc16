import { Failed, failureOf, invalidInput } from '@/lib/values/failure';
import type { Host } from '../host/host';
import type { SignInWindow } from '../signIn/authorize';
import { authorize } from '../signIn/authorize';
import { isPassing } from '../signIn/refusal';
import type { Grant } from '../signIn/requestToken';
import { reachOf, requestToken } from '../signIn/requestToken';
import { runOperation } from '../signIn/runOperation';
import type { OAuthSignIn } from '../signIn/settings';
import { needsApproval, obtainsToken } from '../signIn/settings';
import type { Token } from '../signIn/token';
import type { Network } from './Network';
import { signedOutTargetOf } from './targetOf';

/** Every call to the host waits for its sign-in, so none may hang. */
const TIMEOUT_MS = 30_000;

/** Signs in afresh, in a window if the grant needs the user. Nothing is stored. */
export async function obtainToken(network: Network, host: Host, window: SignInWindow): Promise<Token> {
  const { signIn } = host;
  if (signIn.type !== 'oauth' || !needsApproval(signIn)) return renewToken(network, host, null);
  // Checked first, or the user would approve a code that cannot be used.
  await network.requireAccess?.(signIn.tokenUrl);
  return exchangeGrant(network, signIn, await authorize(signIn, window));
}

/** Gets the token to follow `last`, without the user. */
export async function renewToken(network: Network, host: Host, last: Token | null): Promise<Token> {
  const { signIn } = host;
  if (signIn.type === 'tab' && network.tokenFromTab) return network.tokenFromTab(host, last);
  if (!obtainsToken(signIn)) throw invalidInput(`The sign-in of ${host.name} obtains no token.`);
  if (signIn.type === 'operation') {
    await network.requireAccess?.(host.endpoint);
    return inTime((signal) =>
      runOperation(signIn, signedOutTargetOf(host, signIn.path), network.fetch, signal),
    );
  }

  const needsUser = needsApproval(signIn);
  if (last?.refreshToken) {
    try {
      const grant = { grant_type: 'refresh_token', refresh_token: last.refreshToken } as const;
      const token = await exchangeGrant(network, signIn, grant);
      // A server that does not rotate its refresh tokens sends none.
      return { ...token, refreshToken: token.refreshToken ?? last.refreshToken };
    } catch (error) {
      if (needsUser || isPassing(failureOf(error))) throw error;
    }
  }
  if (!needsUser)
    return exchangeGrant(network, signIn, { grant_type: 'client_credentials', ...reachOf(signIn) });
  const message = last ? 'The token has run out, and came with no refresh token.' : 'It needs your approval.';
  throw new Failed({ kind: 'refused', message });
}

async function exchangeGrant(network: Network, signIn: OAuthSignIn, grant: Grant): Promise<Token> {
  await network.requireAccess?.(signIn.tokenUrl);
  return inTime((signal) => requestToken(signIn, grant, network.tokenFetch ?? network.fetch, signal));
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
