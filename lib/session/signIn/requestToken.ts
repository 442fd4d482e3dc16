import { exchange, type ResponseReader, readBody, textOfBody } from '@/lib/transport/exchange';
import type { Fetch } from '@/lib/transport/types';
import { Failed } from '@/lib/values/failure';
import { isObject, type JsonObject } from '@/lib/values/json';
import { parseJson } from '@/lib/values/jsonText';
import { credentialsIn } from '@/lib/values/secrets/redact';
import type { OAuthSignIn } from './settings';
import { type Token, tokenFrom } from './token';

// oauth4webapi's token calls are not used: they need the server's issuer, and refuse answers that
// are common outside OpenID Connect, such as one with no token_type.

/** The parameters that a token is asked for with. */
export type Grant = { grant_type: string } & Record<string, string>;

/** Asks the token endpoint once (RFC 6749, section 3.2). No redirect is followed. */
export function requestToken(
  signIn: OAuthSignIn,
  grant: Grant,
  fetch: Fetch,
  signal: AbortSignal,
): Promise<Token> {
  const [id, secret, url] = [signIn.clientId.trim(), signIn.clientSecret.trim(), signIn.tokenUrl.trim()];
  const isInHeader = secret !== '' && signIn.secretIn === 'header';
  const headers = {
    accept: 'application/json',
    'content-type': 'application/x-www-form-urlencoded',
    ...(isInHeader && { authorization: `Basic ${btoa([id, secret].map(encodeURIComponent).join(':'))}` }),
  };
  const client = isInHeader ? {} : { client_id: id, ...(secret && { client_secret: secret }) };
  const body = String(new URLSearchParams({ ...grant, ...client }));

  const secrets = [secret, grant.code, grant.code_verifier, grant.refresh_token].flatMap((one) => one ?? []);
  const credentials = credentialsIn({ authorization: headers.authorization ?? '' }, [
    ...secrets,
    ...secrets.map(formEncoded),
  ]);
  const init: RequestInit = { method: 'POST', credentials: 'omit', headers, body };
  return exchange({ url, init }, fetch, readToken, { endpoint: url, credentials, signal });
}

/** What a token is to be good for. */
export function reachOf({ scope, audience }: OAuthSignIn): Record<string, string> {
  const given = Object.entries({ scope: scope.trim(), audience: audience.trim() });
  return Object.fromEntries(given.filter(([, value]) => value !== ''));
}

export function oauthErrorText({ error, error_description: description }: JsonObject): string | undefined {
  if (typeof error !== 'string') return undefined;
  return `The server answered ${error}${typeof description === 'string' ? `: ${description.replace(/\.$/, '')}` : ''}.`;
}

function formEncoded(text: string): string {
  return String(new URLSearchParams({ '': text })).slice(1);
}

const readToken: ResponseReader<Token> = async (response) => {
  const { status, ok } = response;
  if (status === 0 || (status >= 300 && status < 400)) {
    const message = 'The token endpoint answered with a redirect, which is never followed.';
    throw new Failed({
      kind: 'server error',
      message,
      hints: ['Check the token URL, and that it has https.'],
    });
  }

  const text = await textOfBody(response, await readBody(response));
  const { value } = parseJson(text);
  const json = isObject(value) ? (value as JsonObject) : {};
  const { access_token: token, refresh_token: refreshToken } = json;
  if (ok && typeof token === 'string' && token !== '') {
    return {
      ...tokenFrom(token, json),
      refreshToken: typeof refreshToken === 'string' ? refreshToken : null,
    };
  }

  const reason = oauthErrorText(json);
  if (reason) throw new Failed({ kind: 'server error', status, message: reason });
  // A successful answer of another shape may still hold a token, so it is not shown.
  if (ok)
    throw new Failed({
      kind: 'parse error',
      message: 'The token endpoint gave no JSON with an access_token.',
    });
  const contentType = response.headers.get('content-type') ?? undefined;
  const message = `The token endpoint answered with status ${status}.`;
  throw new Failed({ kind: 'server error', status, message, contentType, body: text });
};
