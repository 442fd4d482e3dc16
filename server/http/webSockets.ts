import type { IncomingMessage } from 'node:http';
import { type ExecutionArgs, type ExecutionResult, GraphQLError, getOperationAST } from 'graphql';
import { CloseCode, handleProtocols, makeServer, type ServerOptions } from 'graphql-ws';
import { type WebSocket, WebSocketServer } from 'ws';
import { parseExact, untag } from '@/lib/values/exactJson';
import { isObject } from '@/lib/values/json';
import type { HttpServices } from './app';
import { forbiddenReason, isAuthorized } from './guard';
import type { NodeHandler } from './listen';

interface SocketState {
  request: IncomingMessage;
  /** By the id of each operation that is running. */
  running: Map<string, { aborting: AbortController; isSubscription: boolean }>;
  /** The subscriptions that the server has ended by stopping. They are not completed, so their clients come back. */
  cutOff: Set<string>;
}

const GOING_AWAY = 1001;
const PING_INTERVAL_MS = 15_000;

/** The same API over graphql-ws. Its stock adapter is not used, as that one rounds numbers. */
export function createWebSocketServer(
  services: HttpServices,
): Pick<NodeHandler, 'onUpgrade'> & { close(): void } {
  const { inFlight, limits, options } = services;
  const sockets = new WebSocketServer({ noServer: true, maxPayload: limits.bodyBytes, handleProtocols });
  const protocol = makeServer(protocolOptions(services));

  function serve(socket: WebSocket, request: IncomingMessage): void {
    const state: SocketState = { request, running: new Map(), cutOff: new Set() };
    const isWithheld = (text: string): boolean =>
      state.cutOff.size > 0 && state.cutOff.has(JSON.parse(text).id);
    const closed = protocol.opened(
      {
        protocol: socket.protocol,
        send: (text) =>
          new Promise((sent) => (isWithheld(text) ? sent() : socket.send(untag(text), () => sent()))),
        close: (code, reason) => socket.close(code, reason),
        onMessage(handle) {
          async function receive(text: string): Promise<void> {
            const message = parseExact(text);
            // graphql-ws lets a query run on when its client has lost interest.
            if (isObject(message) && message.type === 'complete')
              state.running.get(String(message.id))?.aborting.abort();
            await handle(JSON.stringify(message));
          }
          socket.on('message', (data) => {
            if (inFlight.isDraining) return;
            inFlight
              .track(receive(String(data)))
              .catch(() => socket.close(CloseCode.BadRequest, 'Invalid message'));
          });
        },
      },
      state,
    );
    // Writing to a peer that has vanished is what reveals it.
    const pings = setInterval(() => socket.ping(), PING_INTERVAL_MS).unref();
    // After an error, such as a message over the limit, ws closes the socket with the fitting code.
    socket.on('error', () => {});
    socket.once('close', (code, reason) => {
      clearInterval(pings);
      for (const { aborting } of state.running.values()) aborting.abort();
      void closed(code, String(reason));
    });
  }

  return {
    onUpgrade(request, socket, head) {
      const reason = forbiddenReason(options, request.headers.host ?? '', request.headers.origin);
      if (!reason && !inFlight.isDraining) return sockets.handleUpgrade(request, socket, head, serve);
      const status = reason ? '403 Forbidden' : '503 Service Unavailable';
      socket.on('error', () => {}).end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n${reason ?? ''}`);
    },
    close() {
      for (const socket of sockets.clients) socket.close(GOING_AWAY, 'The server is stopping');
    },
  };
}

function protocolOptions({
  yoga,
  schema,
  inFlight,
  options,
}: HttpServices): ServerOptions<Record<string, unknown>, SocketState> {
  const enveloped = (args: ExecutionArgs): ReturnType<typeof yoga.getEnveloped> => args.rootValue as never;
  return {
    // A browser cannot set a socket's headers, so the token may come in the connection's payload.
    onConnect: ({ extra, connectionParams = {} }) =>
      [extra.request.headers, connectionParams, connectionParams.headers].some((headers) =>
        isAuthorized(options, authorizationIn(headers)),
      ),
    async onSubscribe({ extra }, id, params) {
      const operation = { aborting: new AbortController(), isSubscription: false };
      extra.running.set(id, operation);
      await schema.prepareFor(params.query);
      const envelope = yoga.getEnveloped({ params, signal: operation.aborting.signal });
      try {
        const document = envelope.parse(params.query);
        const errors = envelope.validate(envelope.schema, document);
        if (errors.length > 0) return errors;
        operation.isSubscription =
          getOperationAST(document, params.operationName)?.operation === 'subscription';
        return {
          schema: envelope.schema,
          document,
          operationName: params.operationName,
          variableValues: params.variables,
          contextValue: await envelope.contextFactory(),
          rootValue: envelope,
        };
      } catch (error) {
        return errorsFrom(error);
      }
    },
    onError: ({ extra }, id) => void extra.running.delete(id),
    onComplete({ extra }, id) {
      if (inFlight.isDraining && extra.running.get(id)?.isSubscription) extra.cutOff.add(id);
      extra.running.delete(id);
    },
    execute: (args) => orErrors(() => enveloped(args).execute(args)),
    subscribe: (args) => orErrors(() => enveloped(args).subscribe(args)),
  };
}

function authorizationIn(headers: unknown): unknown {
  return Object.entries(headers ?? {}).find(([name]) => name.toLowerCase() === 'authorization')?.[1];
}

/** A mistake in one operation should fail that operation, not the whole socket. */
async function orErrors<Result>(run: () => Promise<Result>): Promise<Result | ExecutionResult> {
  try {
    return await run();
  } catch (error) {
    return { errors: errorsFrom(error) };
  }
}

function errorsFrom(error: unknown): GraphQLError[] {
  if (error instanceof GraphQLError) return [error];
  throw error;
}
