import { connect } from 'node:net';
import type pg from 'pg';

const CANCEL_REQUEST = 80_877_102;
const TIMEOUT_MS = 1000;

/** Asks the server to stop what a client is running. That goes over a connection of its own, which has no answer. */
export function cancelStatement(client: pg.Client): Promise<void> {
  const { host, port, processID, secretKey } = client as pg.Client & { processID: number; secretKey: number };
  const request = Buffer.alloc(16);
  for (const [index, word] of [request.length, CANCEL_REQUEST, processID, secretKey].entries())
    request.writeInt32BE(word, index * 4);

  return new Promise((resolve) => {
    const socket = connect(host.startsWith('/') ? { path: `${host}/.s.PGSQL.${port}` } : { host, port });
    socket.setTimeout(TIMEOUT_MS, () => socket.destroy());
    // PgBouncer drops a request whose sender has already hung up, so the server is left to close.
    socket
      .on('error', () => {})
      .on('close', () => resolve())
      .resume()
      .write(request);
  });
}
