import type { IncomingMessage } from 'node:http';
import { type ExecutionArgs, type ExecutionResult, GraphQLError } from 'graphql';
import { CloseCode, handleProtocols, makeServer, type ServerOptions } from 'graphql-ws';
import { type WebSocket, WebSocketServer } from 'ws';
import { parseExact, untag } from '@/lib/values/exactJson';
import type { HttpServices } from './app';
import { forbiddenReason, isAuthorized } from './guard';
import type { NodeHandler } from './listen';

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
    const closed = protocol.opened(
      {
        protocol: socket.protocol,
        send: (text) => new Promise((sent) => socket.send(untag(text), () => sent())),
        close: (code, reason) => socket.close(code, reason),
        onMessage(handle) {
          const receive = async (text: string): Promise<void> => handle(JSON.stringify(parseExact(text)));
          socket.on('message', (data) => {
            if (inFlight.isDraining) return;
            inFlight
              .track(receive(String(data)))
              .catch(() => socket.close(CloseCode.BadRequest, 'Invalid message'));
          });
        },
      },
      request,
    );
    // Writing to a peer that has vanished is what reveals it.
    const pings = setInterval(() => socket.ping(), PING_INTERVAL_MS).unref();
    // After an error, such as a message over the limit, ws closes the socket with the fitting code.
    socket.on('error', () => {});
    socket.once('close', (code, reason) => {
      clearInterval(pings);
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
  options,
}: HttpServices): ServerOptions<Record<string, unknown>, IncomingMessage> {
  const enveloped = (args: ExecutionArgs): ReturnType<typeof yoga.getEnveloped> => args.rootValue as never;
  return {
    // A browser cannot set a socket's headers, so the token may come in the connection's payload.
    onConnect: ({ extra, connectionParams = {} }) =>
      [extra.headers, connectionParams, connectionParams.headers].some((headers) =>
        isAuthorized(options, authorizationIn(headers)),
      ),
    async onSubscribe(_connection, _id, params) {
      const envelope = yoga.getEnveloped({ params });
      try {
        const document = envelope.parse(params.query);
        const errors = envelope.validate(envelope.schema, document);
        if (errors.length > 0) return errors;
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
