import type { ApolloClient } from '@apollo/client';
import { Failed, failureOf, type ResultError } from '@/lib/values/failure';
import { redact } from '@/lib/values/secrets/redact';
import { isObject, type Json, type JsonObject } from '../values/json';
import type { ChosenOperation } from './chooseOperation';
import { credentialsFor } from './credentialsFor';
import { type HttpStream, listenOverHttp, MULTIPART, SSE } from './listenOverHttp';
import { listenOverSocket, NoSocket, type OpenSocket } from './listenOverSocket';
import { resultIn } from './readResult';
import type { Listening, Protocol, RequestExtras, RequestTarget, Subscribed } from './types';

interface Options extends RequestExtras {
  protocol: Protocol;
  /** What a socket sends first. */
  payload: JsonObject;
  openSocket: OpenSocket;
  onEvent: (event: Json) => void;
}

interface Route {
  client: ApolloClient;
  target: RequestTarget;
}

/** Subscribes once. The protocol `auto` tries a WebSocket, then SSE, then multipart HTTP. */
export async function listen(route: Route, operation: ChosenOperation, options: Options): Promise<Listening> {
  const credentials = credentialsFor(route.target, options);
  let lastErrors: ResultError[] | undefined;
  function onEvent(given: Json): void {
    const event =
      isObject(given) && given.errors ? { ...given, errors: redact(given.errors, credentials) } : given;
    lastErrors = resultIn(event)?.errors;
    options.onEvent(event);
  }
  const subscribed = await subscribe(route, operation, { ...options, onEvent }, credentials);
  return { ...subscribed, ended: subscribed.ended.then(() => lastErrors) };
}

async function subscribe(
  { client, target }: Route,
  operation: ChosenOperation,
  { protocol, payload, openSocket: open, ...extras }: Options,
  credentials: string[],
): Promise<Subscribed> {
  const over = (stream: HttpStream): Promise<Subscribed> => listenOverHttp(stream, client, operation, extras);
  if (protocol === 'sse') return over(SSE);
  if (protocol === 'multipart') return over(MULTIPART);

  try {
    const exchange = { endpoint: extras.url ?? target.endpoint, credentials, signal: extras.signal };
    return await listenOverSocket(operation, { ...exchange, open, payload }, extras.onEvent);
  } catch (noSocket) {
    if (protocol !== 'auto' || !(noSocket instanceof NoSocket)) throw noSocket;
    return over(SSE)
      .catch((noSse) => over(MULTIPART).catch((error) => Promise.reject(saysMore(noSse, error))))
      .catch((error) => {
        if (!(error instanceof Failed)) throw error;
        const hints = [`${noSocket.message} This is how HTTP went.`, ...(error.failure.hints ?? [])];
        throw new Failed({ ...error.failure, hints, mend: noSocket.failure.mend ?? error.failure.mend });
      });
  }
}

/** Status 406 says only that the server does not speak that protocol. */
function saysMore(first: unknown, second: unknown): unknown {
  return failureOf(first).status === 406 ? second : first;
}
