import { Failed, type Failure, graphqlFailure } from '@/lib/values/failure';
import { stringifyExact } from '../values/exactJson';
import { isObject, type Json, type JsonObject } from '../values/json';
import { type Exchange, explained } from './exchange';
import { errorsFrom } from './readResult';
import { parseMessage } from './streams';
import type { Operation, Subscribed } from './types';

// graphql-ws's own client is not used, as it rounds numbers and does not speak the older protocol.

const CURRENT_PROTOCOL = 'graphql-transport-ws';
/** That of subscriptions-transport-ws, which took the newer library's name first. */
const OLDER_PROTOCOL = 'graphql-ws';
const ID = '1';
const ACKNOWLEDGEMENT_MS = 15_000;
const UNAUTHORISED = [4401, 4403];
/** Closing codes by which a server says that the same messages would fail again. */
const PROTOCOL_ERRORS = [4400, 4406, 4409, 4429];

/** What is used of a WebSocket. */
export interface Socket {
  protocol: string;
  onopen: (() => void) | null;
  onmessage: ((event: { data: unknown }) => void) | null;
  onclose: ((event: { code: number; reason: string }) => void) | null;
  onerror: (() => void) | null;
  send(text: string): void;
  close(code: number): void;
}

export type OpenSocket = (url: string, protocols: string[]) => Socket | Promise<Socket>;

/** No socket could be opened, so the server may speak another protocol. */
export class NoSocket extends Failed {}

interface Options extends Exchange {
  open: OpenSocket;
  payload: JsonObject;
}

export async function listenOverSocket(
  { document, variables, operationName }: Operation,
  { open, payload, ...exchange }: Options,
  onEvent: (event: Json) => void,
): Promise<Subscribed> {
  const { endpoint, signal } = exchange;
  signal?.throwIfAborted();
  const startedAt = performance.now();
  const socket = await open(endpoint.replace(/^http/, 'ws'), [CURRENT_PROTOCOL, OLDER_PROTOCOL]);
  const send = (message: object): void => socket.send(stringifyExact(message));
  let hasOpened = false;

  return new Promise((accepted, refused) => {
    const ended = new Promise<void>((completed, failed) => {
      const timer = setTimeout(() => end(new Failed(silence())), ACKNOWLEDGEMENT_MS);

      function end(error?: unknown): void {
        clearTimeout(timer);
        signal?.removeEventListener('abort', end);
        socket.onmessage = null;
        socket.onclose = null;
        socket.close(1000);
        if (error === undefined) completed();
        else if (hasOpened || signal?.aborted) failed(explained(error, exchange));
        else failed(new NoSocket(noSocket(endpoint)));
      }

      function receive(message: JsonObject): void {
        switch (message.type) {
          case 'connection_ack': {
            clearTimeout(timer);
            const type = socket.protocol === OLDER_PROTOCOL ? 'start' : 'subscribe';
            send({ type, id: ID, payload: { query: document, variables, operationName } });
            accepted({ protocol: 'WebSocket', durationMs: performance.now() - startedAt, ended });
            break;
          }
          case 'ping':
            send({ type: 'pong' });
            break;
          case 'next':
          case 'data':
            onEvent(message.payload ?? null);
            break;
          case 'error':
          case 'connection_error':
            throw new Failed(graphqlFailure(errorsFrom(message.payload)));
          case 'complete':
            end();
        }
      }

      signal?.addEventListener('abort', end);
      socket.onopen = () => {
        hasOpened = true;
        send({ type: 'connection_init', payload });
      };
      socket.onmessage = ({ data }) => {
        try {
          const message = parseMessage(String(data));
          if (isObject(message)) receive(message);
        } catch (error) {
          end(error);
        }
      };
      // A close always follows an error, and says more.
      socket.onerror = () => {};
      socket.onclose = ({ code, reason }) => end(new Failed(closing(code, reason)));
      if (signal?.aborted) end(signal.reason);
    });
    ended.then(() => refused(new Failed(silence())), refused);
  });
}

function closing(code: number, reason: string): Failure {
  const message = `The socket closed with code ${code}${reason && ` (${reason})`}.`;
  if (UNAUTHORISED.includes(code)) {
    const hints = ['The server refused the credentials. Check the sign-in and the connection payload.'];
    return { kind: 'server error', status: 401, message, hints, mend: { action: 'edit sign-in' } };
  }
  return PROTOCOL_ERRORS.includes(code)
    ? { kind: 'server error', status: 400, message }
    : { kind: 'network error', message };
}

function silence(): Failure {
  return { kind: 'network error', message: 'The server did not acknowledge the connection.' };
}

function noSocket(endpoint: string): Failure {
  return {
    kind: 'network error',
    message: `No WebSocket could be opened to ${new URL(endpoint).host}.`,
    hints: ['The server may be down, take subscriptions at another path, or send them over HTTP.'],
  };
}
