import { createClient as createSseClient } from 'graphql-sse';
import { createClient as createSocketClient } from 'graphql-ws';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';

export const TRANSPORTS = ['SSE', 'graphql-ws'] as const;

export function socketClient(endpoint: string, connectionParams?: Record<string, unknown>) {
  const url = endpoint.replace('http', 'ws');
  const client = createSocketClient({ url, connectionParams, webSocketImpl: WebSocket, retryAttempts: 0 });
  onTestFinished(() => Promise.resolve(client.dispose()).catch(() => {}));
  return client;
}

/**
 * Collects a subscription's results and errors. Neither protocol says when a subscription is live,
 * so `poke` is repeated until one of its changes arrives.
 */
export async function subscribe(
  transport: string,
  endpoint: string,
  query: string,
  poke: () => Promise<unknown>,
) {
  const client =
    transport === 'SSE' ? createSseClient({ url: endpoint, retryAttempts: 0 }) : socketClient(endpoint);
  const events: unknown[] = [];
  const errors: unknown[] = [];
  const stop = client.subscribe(
    { query },
    {
      next(result) {
        events.push(...Object.values(result.data ?? {}));
        errors.push(...(result.errors ?? []));
      },
      error: (error) => errors.push(...[error].flat()),
      complete() {},
    },
  );
  onTestFinished(stop);
  await expect.poll(() => poke().then(() => events.length), { timeout: 20_000 }).toBeGreaterThan(0);
  return { events, errors };
}
