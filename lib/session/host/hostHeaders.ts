import {
  basicAuthorization,
  type Header,
  headerProblem,
  headerValueProblem,
  mergeHeaders,
} from '@/lib/transport/headers';
import type { UrlParameter } from '@/lib/values/secrets/inUrls';
import { tokenSignInProblem } from '../signIn/problems';
import type { SignIn } from '../signIn/settings';
import { obtainsToken, TOKEN_PLACE, type TokenSignIn, tokenHeaderOf } from '../signIn/settings';
import type { Host } from './host';

/** Every header that a host's requests carry, by lower-case name. That of an obtained token is empty without it. */
export function headersOf({ headers, signIn }: Host, token?: string): Record<string, string> {
  const own = signInHeader(signIn, token);
  return mergeHeaders(own ? [...headers, own] : headers);
}

/** Why one of a host's headers cannot be sent, or undefined if it can. */
export function hostHeaderProblem(header: Header, signIn: SignIn): string | undefined {
  if (header.name.toLowerCase() === signInHeader(signIn)?.name.toLowerCase()) {
    return 'The sign-in above sets this header. Remove one of the two.';
  }
  return headerProblem(header);
}

export function secretParameterProblem({ value }: UrlParameter): string | undefined {
  return value.trim() === '' ? 'Enter the address’s secret, or remove it.' : undefined;
}

export function signInProblem(signIn: SignIn): string | undefined {
  if (obtainsToken(signIn)) return tokenSignInProblem(signIn);
  if (signIn.type === 'bearer') {
    return signIn.token.trim() === '' ? 'Enter the token.' : headerValueProblem(signIn.token.trim());
  }
  if (signIn.type === 'basic' && signIn.username.includes(':')) return 'A user name cannot hold a colon.';
  return undefined;
}

/** The first reason that a host's requests could not be sent as it says, if there is one. */
export function hostProblem({ headers, secretParameters, signIn, clientName }: Host): string | undefined {
  return [
    signInProblem(signIn),
    ...secretParameters.map(secretParameterProblem),
    ...headers.map((header) => hostHeaderProblem(header, signIn)),
    headerValueProblem(clientName ?? ''),
  ].find(Boolean);
}

function signInHeader(signIn: SignIn, token?: string): Header | undefined {
  if (signIn.type === 'none') return undefined;
  if (!obtainsToken(signIn)) return { name: 'Authorization', value: authorizationFor(signIn) };
  const { name, value } = tokenHeaderOf(signIn);
  return { name, value: token === undefined ? '' : value.split(TOKEN_PLACE).join(token) };
}

function authorizationFor(signIn: Exclude<SignIn, TokenSignIn | { type: 'none' }>): string {
  switch (signIn.type) {
    case 'bearer':
      // Tokens are often copied with the word in front.
      return `Bearer ${signIn.token.trim().replace(/^bearer\s+/i, '')}`;
    case 'basic':
      return basicAuthorization(signIn.username, signIn.password);
  }
}
