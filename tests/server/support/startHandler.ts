import { onTestFinished } from 'vitest';
import { createHandler, type HandlerOptions } from '@/server';
import { listen } from '@/server/http/listen';
import { clientFor } from './client';

/** Serves a real database for the length of the test. */
export async function startHandler(options: HandlerOptions) {
  const handler = await createHandler({ write: true, ...options });
  const { endpoint, close } = await listen(handler, '127.0.0.1', 0);
  onTestFinished(close);
  return { endpoint, notes: handler.notes, ...clientFor(endpoint) };
}
