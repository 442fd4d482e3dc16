import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import { createSecureServer } from 'node:http2';
import { createServer as createTlsServer } from 'node:https';
import type { AddressInfo, Socket } from 'node:net';
import type { MockHost } from './mockHost';
import { selfSigned } from './selfSigned';

export const PROTOCOLS = ['HTTP/1.1', 'HTTP/1.1 over TLS', 'HTTP/2'] as const;

/** Serves a mock host over a protocol, on connections that stay open until they are dropped. */
export async function startFront(host: MockHost, protocol: (typeof PROTOCOLS)[number]) {
  const server = {
    'HTTP/1.1': () => createServer({ keepAliveTimeout: 600_000 }),
    'HTTP/1.1 over TLS': () => createTlsServer({ ...selfSigned(), keepAliveTimeout: 600_000 }),
    'HTTP/2': () => createSecureServer(selfSigned()),
  }[protocol]();
  const sockets = new Map<number, Socket>();
  server.on('connection', (socket) => sockets.set(socket.remotePort, socket));
  server.on('request', (request, response) => host.server.emit('request', request, response));
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const { port } = server.address() as AddressInfo;
  return {
    endpoint: `${protocol === 'HTTP/1.1' ? 'http' : 'https'}://127.0.0.1:${port}/graphql`,
    /** Lets the host carry the request out, and then cuts its connection in place of the answer. */
    dropAfter(response: ServerResponse): void {
      const socket = sockets.get(response.socket.remotePort);
      Object.assign(response, { writeHead: () => response, end: () => socket.destroy() });
    },
    async close() {
      for (const socket of sockets.values()) socket.destroy();
      await new Promise((closed) => server.close(closed));
    },
  };
}
