import {
  basicAuthorization,
  type Header,
  headerProblem,
  headerValueProblem,
  mergeHeaders,
} from '@/lib/transport/headers';
import type { UrlParameter } from '@/lib/values/secrets/inUrls';
import { tokenSignInProblem } from '../signIn/problems';
import { obtainsToken, type SignIn, TOKEN_PLACE, tokenHeaderOf } from '../signIn/settings';
import type { Token } from '../signIn/token';
import type { Host } from './host';

type CarriedToken = Pick<Token, 'value' | 'headers'>;

/** Every header that a host's requests carry, by lower-case name. That of an obtained token is empty without it. */
export function headersOf({ headers, signIn }: Host, token?: CarriedToken): Record<string, string> {
  return mergeHeaders([...headers, ...(token?.headers ?? signInHeaders(signIn, token?.value))]);
}

/** Why one of a host's headers cannot be sent, or undefined if it can. */
export function hostHeaderProblem(header: Header, signIn: SignIn): string | undefined {
  const name = header.name.toLowerCase();
  // Cookies add up.
  if (name !== 'cookie' && signInHeaders(signIn).some((own) => own.name.toLowerCase() === name)) {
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

function signInHeaders(signIn: SignIn, token?: string): Header[] {
  switch (signIn.type) {
    case 'none':
      return [];
    case 'bearer':
      // Tokens are often copied with the word in front.
      return [{ name: 'Authorization', value: `Bearer ${signIn.token.trim().replace(/^bearer\s+/i, '')}` }];
    case 'basic':
      return [{ name: 'Authorization', value: basicAuthorization(signIn.username, signIn.password) }];
    case 'tab':
      return signIn.headerNames.map((name) => ({ name, value: '' }));
    default: {
      const { name, value } = tokenHeaderOf(signIn);
      return [{ name, value: token === undefined ? '' : value.split(TOKEN_PLACE).join(token) }];
    }
  }
}
