import { readPath } from '@/lib/model/places';
import { chooseOperation } from '@/lib/transport/chooseOperation';
import { createClient, sendWith } from '@/lib/transport/client';
import { readAnswer } from '@/lib/transport/exchange';
import { failuresIn } from '@/lib/transport/reportedFailures';
import type { Answer, Fetch, RequestTarget } from '@/lib/transport/types';
import { Failed, graphqlFailure } from '@/lib/values/failure';
import { isObject, type Json } from '@/lib/values/json';
import { credentialsIn, redact } from '@/lib/values/secrets/redact';
import { secretsOf } from './secrets';
import { mayGiveCookies, type OperationSignIn } from './settings';
import { type Token, tokenFrom } from './token';
import { tokenInCookies, tokenInHeaders } from './tokenInHeaders';
import { variablesOf } from './variables';

/** Sends a sign-in operation once, and takes the token from its answer. */
export async function runOperation(
  signIn: OperationSignIn,
  target: RequestTarget,
  fetch: Fetch,
  signal: AbortSignal,
): Promise<Token> {
  const operation = chooseOperation({ document: signIn.document, variables: variablesOf(signIn) });
  const secrets = secretsOf(signIn);
  const hidden: string[] = [];
  const onHiddenCookies = mayGiveCookies(signIn) ? (cookies: string[]) => hidden.push(...cookies) : undefined;
  // Never as GET, which would put the password in the server's access log.
  const client = createClient(
    { ...target, useGet: false, persistedQueries: false },
    { fetch: (url, init) => fetch(url, { ...init, onHiddenCookies }) },
  );
  const answer = await sendWith(client, operation, { read: readAnswer, secrets, signal });

  const token = signIn.tokenIn === 'result' ? inResult(answer, signIn) : inHeaders(answer, hidden, signIn);
  const reported = failuresIn(operation, answer.result);
  // A header may hold a guest's token even when the sign-in has failed.
  if (token && (signIn.tokenIn === 'result' || reported.length === 0)) return token;

  if (answer.result.errors) throw new Failed(graphqlFailure(answer.result.errors));
  const message = reported.join(' ') || `The answer has no token ${placeOf(signIn)}.`;
  throw new Failed({ kind: 'refused', message: redact(message, credentialsIn(target.headers, secrets)) });
}

function placeOf({ tokenIn, tokenAt }: OperationSignIn): string {
  if (tokenIn === 'result') return `at ${tokenAt}`;
  if (tokenIn === 'cookie') return 'in a cookie';
  return tokenAt.trim() ? `in the header ${tokenAt}` : 'in a header or a cookie';
}

function inHeaders({ headers }: Answer, hiddenCookies: string[], signIn: OperationSignIn): Token | undefined {
  const inHeader = signIn.tokenIn === 'header' ? tokenInHeaders(headers, signIn.tokenAt.trim()) : undefined;
  if (inHeader || !mayGiveCookies(signIn)) return inHeader;
  const shown = headers.flatMap(([name, value]) => (name === 'set-cookie' ? value : []));
  return tokenInCookies([...shown, ...hiddenCookies]);
}

function inResult({ result }: Answer, { tokenAt }: OperationSignIn): Token | undefined {
  // The path may be written from the top of the answer, or from its data.
  const path = tokenAt.trim().split('.');
  const root = (path[0] === 'data' && !result.data?.data ? { data: result.data } : result.data) as Json;
  const [found, beside] = [readPath(root, path), readPath(root, path.slice(0, -1))];
  if (typeof found !== 'string' || found.trim() === '') return undefined;
  return tokenFrom(found, isObject(beside) ? beside : {});
}
