import { EventEmitter, on } from 'node:events';
import type { IncomingMessage } from 'node:http';
import { json } from 'node:stream/consumers';
import { buildSchema, parse, subscribe } from 'graphql';
import { createHandler } from 'graphql-sse/lib/use/http';
import { useServer as serveSockets } from 'graphql-ws/use/ws';
import { WebSocketServer } from 'ws';
import { listen } from './listen';

export type LiveHost = Awaited<ReturnType<typeof startLiveHost>>;

/** The stock graphql-sse server, and graphql-ws's unless `sockets` is off. With `multipart`, Apollo Router's protocol takes SSE's place. All want `Bearer <token>`. */
export async function startLiveHost({ sockets = true, multipart = false } = {}) {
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

  async function overMultipart(request, response) {
    if (!request.headers.accept?.includes('subscriptionSpec="1.0"'))
      return response.writeHead(406).end('{"errors":[{"message":"Accept"}]}');
    const events = await subscribe({ schema, document: parse((await json(request)).query) });
    const write = (part) =>
      response.write(`\r\ncontent-type: application/json\r\n\r\n${JSON.stringify(part)}\r\n--graphql`);
    response
      .writeHead(200, { 'content-type': 'multipart/mixed;boundary="graphql";subscriptionSpec=1.0' })
      .write('\r\n--graphql');
    response.on('close', () => events.return());
    write({});
    for await (const payload of events)
      write(
        payload.data.said === 'fatal'
          ? { payload: null, errors: [{ message: 'The subgraph is gone' }] }
          : { payload },
      );
    response.end('--\r\n');
  }
  const overHttp = multipart ? overMultipart : createHandler({ schema });
  const http = await listen((request, response) => {
    if (request.headers.authorization === `Bearer ${host.token}`) return overHttp(request, response);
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
