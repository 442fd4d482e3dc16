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
import type { OperationSignIn } from './settings';
import { type Token, tokenFrom } from './token';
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
  // Never as GET, which would put the password in the server's access log.
  const client = createClient({ ...target, useGet: false }, { fetch });
  const answer = await sendWith(client, operation, { read: readAnswer, secrets, signal });

  const token = tokenIn(answer, signIn);
  const reported = failuresIn(operation, answer.result);
  // A header may hold a guest's token even when the sign-in has failed.
  if (token && (signIn.tokenIn === 'result' || reported.length === 0)) return token;

  if (answer.result.errors) throw new Failed(graphqlFailure(answer.result.errors));
  const place = signIn.tokenIn === 'result' ? `at ${signIn.tokenAt}` : `in the header ${signIn.tokenAt}`;
  const message = reported.join(' ') || `The answer has no token ${place}.`;
  throw new Failed({ kind: 'refused', message: redact(message, credentialsIn(target.headers, secrets)) });
}

function tokenIn({ result, headers }: Answer, signIn: OperationSignIn): Token | undefined {
  const place = signIn.tokenAt.trim();
  if (signIn.tokenIn === 'header') return asToken(new Headers(headers).get(place), null);

  // The path may be written from the top of the answer, or from its data.
  const path = place.split('.');
  const root = (path[0] === 'data' && !result.data?.data ? { data: result.data } : result.data) as Json;
  return asToken(readPath(root, path), readPath(root, path.slice(0, -1)));
}

function asToken(found: Json | undefined, beside: Json | undefined): Token | undefined {
  if (typeof found !== 'string' || found.trim() === '') return undefined;
  return tokenFrom(found, isObject(beside) ? beside : {});
}
