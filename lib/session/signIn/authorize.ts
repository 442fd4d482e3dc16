import { calculatePKCECodeChallenge, generateRandomCodeVerifier, generateRandomState } from 'oauth4webapi';
import { Failed } from '@/lib/values/failure';
import { type Grant, oauthErrorText, reachOf } from './requestToken';
import type { OAuthSignIn } from './settings';

export interface SignInWindow {
  redirectUrl: string;
  /** Shows the page at `url`, and gives the address that it ends by redirecting to. */
  open(url: string): Promise<string>;
}

/** Has the user approve the client, with PKCE (RFC 7636). Gives the grant to exchange for a token. */
export async function authorize(signIn: OAuthSignIn, { redirectUrl, open }: SignInWindow): Promise<Grant> {
  const verifier = generateRandomCodeVerifier();
  const state = generateRandomState();
  const url = new URL(signIn.authorizationUrl.trim());
  const request = {
    response_type: 'code',
    client_id: signIn.clientId.trim(),
    redirect_uri: redirectUrl,
    state,
    code_challenge: await calculatePKCECodeChallenge(verifier),
    code_challenge_method: 'S256',
    ...reachOf(signIn),
  };
  for (const [name, value] of Object.entries(request)) url.searchParams.set(name, value);
  // OpenID Connect ignores a request for a refresh token unless consent is asked for.
  if (/\boffline_access\b/.test(signIn.scope) && !url.searchParams.has('prompt')) {
    url.searchParams.set('prompt', 'consent');
  }

  const reply = Object.fromEntries(new URL(await open(url.href)).searchParams);
  if (reply.state !== state)
    throw refused('The server’s answer belongs to another request, and was ignored.');
  if (!reply.code) throw refused(oauthErrorText(reply) ?? 'The server’s answer has no authorisation code.');
  return {
    grant_type: 'authorization_code',
    code: reply.code,
    code_verifier: verifier,
    redirect_uri: redirectUrl,
  };
}

function refused(message: string): Failed {
  return new Failed({ kind: 'refused', message });
}
