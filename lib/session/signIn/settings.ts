/** What stands for the token in the header that carries it. */
export const TOKEN_PLACE = '{token}';

export const TOKEN_SOURCES = ['result', 'header', 'cookie'] as const;

/** An operation of the host's own API that gives a token. */
export interface OperationSignIn {
  type: 'operation';
  document: string;
  /** As typed, by name. All count as secrets. */
  variables: Record<string, string>;
  /** Where it is sent, on the endpoint's origin, if not to the endpoint. */
  path?: string;
  tokenIn: (typeof TOKEN_SOURCES)[number];
  /** A dotted path in the result's data, or a response header's name. Without a name, the answer is searched. */
  tokenAt: string;
  /** The request header that carries the token. Its value holds `TOKEN_PLACE`. */
  sendAs: { name: string; value: string };
}

export interface OAuthSignIn {
  type: 'oauth';
  grant: 'authorization code' | 'client credentials';
  authorizationUrl: string;
  tokenUrl: string;
  clientId: string;
  /** Empty for a public client. */
  clientSecret: string;
  secretIn: 'header' | 'body';
  scope: string;
  audience: string;
}

/** The credentials of an app that is open in a watched tab, taken from each request that it makes to the endpoint. */
export interface TabSignIn {
  type: 'tab';
  /** Of the app's page. No other site's requests count. */
  origin: string;
  /** In lower case. */
  headerNames: string[];
}

/** A sign-in whose token is obtained and renewed, where the others' credentials are typed in. */
export type TokenSignIn = OperationSignIn | OAuthSignIn;

const AS_BEARER = { name: 'Authorization', value: `Bearer ${TOKEN_PLACE}` };

export function obtainsToken(signIn: { type: string }): signIn is TokenSignIn {
  return signIn.type === 'operation' || signIn.type === 'oauth';
}

/** True where requests carry a token that changes, whether it is obtained or followed. */
export function usesToken(signIn: { type: string }): boolean {
  return obtainsToken(signIn) || signIn.type === 'tab';
}

/** True where the token may come in `Set-Cookie`. */
export function mayGiveCookies({ tokenIn, tokenAt }: OperationSignIn): boolean {
  return tokenIn === 'cookie' || (tokenIn === 'header' && tokenAt.trim() === '');
}

/** True where only the user can get the first token, in a window. */
export function needsApproval(signIn: { type: string; grant?: string }): boolean {
  return signIn.grant === 'authorization code';
}

export function tokenHeaderOf(signIn: TokenSignIn): OperationSignIn['sendAs'] {
  if (signIn.type === 'operation' && signIn.tokenIn === 'cookie')
    return { name: 'Cookie', value: TOKEN_PLACE };
  const { name, value } = signIn.type === 'operation' ? signIn.sendAs : AS_BEARER;
  return { name: name.trim(), value: value.trim() };
}

export function newOperationSignIn(): OperationSignIn {
  return {
    type: 'operation',
    document: '',
    variables: {},
    tokenIn: 'result',
    tokenAt: '',
    sendAs: AS_BEARER,
  };
}

export function newOAuthSignIn(grant: OAuthSignIn['grant']): OAuthSignIn {
  const blank = {
    authorizationUrl: '',
    tokenUrl: '',
    clientId: '',
    clientSecret: '',
    scope: '',
    audience: '',
  };
  return { type: 'oauth', grant, secretIn: 'header', ...blank };
}

export type SignIn =
  | { type: 'none' }
  | { type: 'bearer'; token: string }
  | { type: 'basic'; username: string; password: string }
  | TokenSignIn
  | TabSignIn;
