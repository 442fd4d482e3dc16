import { EventEmitter, on } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { buildSchema } from 'graphql';
import { createHandler } from 'graphql-sse/lib/use/http';
import { useServer as serveSockets } from 'graphql-ws/use/ws';
import { WebSocketServer } from 'ws';
import { listen } from './listen';

export type LiveHost = Awaited<ReturnType<typeof startLiveHost>>;

/** The stock graphql-sse server, and graphql-ws's unless `sockets` is off. Both want `Bearer <token>`. */
export async function startLiveHost({ sockets = true } = {}) {
  const schema = buildSchema('type Query { ok: Boolean } type Subscription { said(room: String): String }');
  const bus = new EventEmitter();
  const host = {
    token: 'first-token',
    /** The connection payload of each socket. */
    payloads: [] as unknown[],
    /** The request that opened each socket. */
    handshakes: [] as IncomingMessage[],
    subscriptions: 0,
    listeners: () => bus.listenerCount('said'),
    say: (text: string) => bus.emit('said', text),
    complete: () => bus.emit('end'),
    /** Cuts every connection, as a restart would. */
    drop() {
      for (const socket of server?.clients ?? []) socket.terminate();
      http.server.closeAllConnections();
    },
  };

  Object.assign(schema.getSubscriptionType().getFields().said, {
    subscribe() {
      host.subscriptions++;
      return on(bus, 'said', { close: ['end'] });
    },
    resolve: ([text]) => text,
  });

  const overSse = createHandler({ schema });
  const http = await listen((request, response) => {
    if (request.headers.authorization === `Bearer ${host.token}`) return overSse(request, response);
    response.writeHead(401).end('Sign in');
  });
  const server = sockets ? new WebSocketServer({ server: http.server }) : undefined;
  const onConnect = ({ connectionParams }) => {
    host.payloads.push(connectionParams);
    return connectionParams?.Authorization === `Bearer ${host.token}`;
  };
  server?.on('connection', (_socket, request) => host.handshakes.push(request));
  if (server) serveSockets({ schema, onConnect }, server);

  return Object.assign(host, {
    endpoint: http.endpoint,
    async close() {
      host.drop();
      await http.close();
    },
  });
}
