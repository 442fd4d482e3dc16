import { once } from 'node:events';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { type AddressInfo, isIPv6, type Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import { StartupError } from '../shared/errors';
import { DEFAULT_PORT } from '../shared/limits';

const PORTS_TO_TRY = 100;
/** How long clients get to take their last answers, once all the work is done. */
const CLOSE_GRACE_MS = 1000;

export interface NodeHandler {
  onRequest(request: IncomingMessage, response: ServerResponse): void;
  onUpgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void;
  close(): Promise<void>;
}

export interface Listening {
  endpoint: string;
  port: number;
  /** Stops listening, lets the handler finish its work, and closes it. */
  close(): Promise<void>;
}

/** With no port given, takes the first free one from the default up. Closes the handler if it fails. */
export async function listen(handler: NodeHandler, address: string, wantedPort?: number): Promise<Listening> {
  const server = createServer(handler.onRequest).on('upgrade', handler.onUpgrade);
  const sockets = new Set<Socket>();
  server.on('connection', (socket) => sockets.add(socket.once('close', () => sockets.delete(socket))));
  try {
    await bind(server, address, wantedPort);
  } catch (error) {
    await handler.close();
    throw error;
  }

  const { port } = server.address() as AddressInfo;
  const reachable = address === '0.0.0.0' || address === '::' ? '127.0.0.1' : address;
  return {
    endpoint: `http://${isIPv6(reachable) ? `[${reachable}]` : reachable}:${port}/graphql`,
    port,
    async close() {
      const closed = new Promise((resolve) => server.close(resolve));
      await handler.close();
      const sweep = setInterval(() => server.closeIdleConnections(), 20);
      const deadline = setTimeout(() => {
        for (const socket of sockets) socket.destroy();
      }, CLOSE_GRACE_MS);
      await closed;
      clearInterval(sweep);
      clearTimeout(deadline);
    },
  };
}

async function bind(server: Server, address: string, wantedPort: number | undefined): Promise<void> {
  for (let port = wantedPort ?? DEFAULT_PORT; ; port++) {
    try {
      await once(server.listen(port, address), 'listening');
      return;
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      if (code !== 'EADDRINUSE') throw new StartupError(`Could not listen on ${address}: ${message}`);
      if (wantedPort !== undefined || port === DEFAULT_PORT + PORTS_TO_TRY) {
        throw new StartupError(`Port ${port} is in use. Choose another with --port, or any with --port 0.`);
      }
    }
  }
}
