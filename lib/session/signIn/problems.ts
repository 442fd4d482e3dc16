import { chooseOperation } from '@/lib/transport/chooseOperation';
import { headerProblem } from '@/lib/transport/headers';
import { messageOf } from '@/lib/values/failure';
import {
  needsApproval,
  type OAuthSignIn,
  type OperationSignIn,
  TOKEN_PLACE,
  type TokenSignIn,
  tokenHeaderOf,
} from './settings';
import { declaredIn, typedFor, variableProblem } from './variables';

/** What is wrong with each setting, where anything is. */
export type Problems<Settings> = Partial<Record<keyof Settings, string>>;

export function tokenSignInProblem(signIn: TokenSignIn): string | undefined {
  const problems = signIn.type === 'oauth' ? oauthProblems(signIn) : operationProblems(signIn);
  return Object.values(problems).find(Boolean);
}

export function operationProblems(signIn: OperationSignIn): Problems<OperationSignIn> {
  const header = tokenHeaderOf(signIn);
  return {
    document: documentProblem(signIn.document),
    variables: declaredIn(signIn.document)
      ?.map((declared) => variableProblem(declared, typedFor(declared, signIn)))
      .find(Boolean),
    path: /^\s*([a-z]+:)?\/\//i.test(signIn.path ?? '')
      ? 'Enter only a path, such as /graphql/system. A sign-in goes to the host itself.'
      : undefined,
    tokenAt: placeProblem(signIn.tokenIn, signIn.tokenAt.trim()),
    sendAs:
      headerProblem(header) ??
      (header.value.includes(TOKEN_PLACE) ? undefined : `Write ${TOKEN_PLACE} where the token goes.`),
  };
}

export function oauthProblems(signIn: OAuthSignIn): Problems<OAuthSignIn> {
  const isInteractive = needsApproval(signIn);
  return {
    authorizationUrl: isInteractive ? urlProblem('authorisation', signIn.authorizationUrl) : undefined,
    tokenUrl: urlProblem('token', signIn.tokenUrl),
    clientId: signIn.clientId.trim() ? undefined : 'Enter the client’s ID.',
    clientSecret: isInteractive || signIn.clientSecret.trim() ? undefined : 'Enter the client’s secret.',
  };
}

function documentProblem(document: string): string | undefined {
  if (document.trim() === '') return 'Enter the operation that signs in.';
  try {
    const { type, query } = chooseOperation({ document });
    if (type === 'subscription') return 'A sign-in is a mutation or a query, not a subscription.';
    // It runs unasked, also on a read-only host, so no other write may ride along.
    const [operation] = query.definitions;
    const fields = operation && 'selectionSet' in operation ? operation.selectionSet.selections : [];
    return fields.length === 1 && fields[0]?.kind === 'Field'
      ? undefined
      : 'A sign-in calls one field, and nothing else.';
  } catch (error) {
    return messageOf(error);
  }
}

function placeProblem(tokenIn: OperationSignIn['tokenIn'], place: string): string | undefined {
  if (tokenIn === 'result')
    return /^\w+(\.\w+)*$/.test(place) ? undefined : 'Enter a path, such as login.token.';
  if (tokenIn === 'cookie') return undefined;
  if (/^set-cookie$/i.test(place)) return 'Choose “A cookie” as the place of the token.';
  return /^[\w.-]*$/.test(place) ? undefined : 'Enter a header’s name, such as x-auth-token.';
}

function urlProblem(name: string, text: string): string | undefined {
  const url = URL.parse(text.trim());
  if (!url || !/^https?:$/.test(url.protocol)) return `Enter the whole ${name} URL, from https:// on.`;
  return url.username || url.password
    ? `Leave the user name and password out of the ${name} URL.`
    : undefined;
}
