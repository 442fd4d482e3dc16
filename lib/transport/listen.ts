import type { ApolloClient } from '@apollo/client';
import { Failed } from '@/lib/values/failure';
import { redact } from '@/lib/values/secrets/redact';
import { isObject, type Json, type JsonObject } from '../values/json';
import type { ChosenOperation } from './chooseOperation';
import { credentialsFor } from './credentialsFor';
import { listenOverSocket, NoSocket, type OpenSocket } from './listenOverSocket';
import { listenOverSse } from './listenOverSse';
import type { Listening, Protocol, RequestExtras, RequestTarget } from './types';

interface Options extends RequestExtras {
  protocol: Protocol;
  /** What a socket sends first. */
  payload: JsonObject;
  openSocket: OpenSocket;
  onEvent: (event: Json) => void;
}

/** Subscribes once. The protocol `auto` tries a WebSocket, and SSE if none opens. */
export async function listen(
  { client, target }: { client: ApolloClient; target: RequestTarget },
  operation: ChosenOperation,
  { protocol, payload, openSocket: open, onEvent, ...extras }: Options,
): Promise<Listening> {
  const credentials = credentialsFor(target, extras);
  const report = (event: Json): void =>
    onEvent(
      isObject(event) && event.errors ? { ...event, errors: redact(event.errors, credentials) } : event,
    );
  const overSse = (): Promise<Listening> => listenOverSse(client, operation, extras, report);
  if (protocol === 'sse') return overSse();

  try {
    const exchange = { endpoint: extras.url ?? target.endpoint, credentials, signal: extras.signal };
    return await listenOverSocket(operation, { ...exchange, open, payload }, report);
  } catch (noSocket) {
    if (protocol !== 'auto' || !(noSocket instanceof NoSocket)) throw noSocket;
    return overSse().catch((error) => {
      if (!(error instanceof Failed)) throw error;
      const hints = [`${noSocket.message} This is how SSE went.`, ...(error.failure.hints ?? [])];
      throw new Failed({ ...error.failure, hints, mend: noSocket.failure.mend ?? error.failure.mend });
    });
  }
}
