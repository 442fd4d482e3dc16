import { chooseOperation } from '@/lib/transport/chooseOperation';
import { createClient, send } from '@/lib/transport/client';
import type { Operation, RequestTarget } from '@/lib/transport/types';

/** A function that sends operations to an endpoint through the real transport. */
export function sendTo(endpoint: string, settings: Partial<RequestTarget> = {}) {
  const client = createClient({
    endpoint,
    headers: {},
    useGet: false,
    cookies: false,
    client: null,
    ...settings,
  });
  return async (operation: Operation, signal?: AbortSignal) =>
    send(client, chooseOperation(operation), signal);
}

/** The failure that a promise rejects with. */
export function failureFrom(promise: Promise<unknown>) {
  return promise.then(
    (value) => Promise.reject(new Error(`It did not fail, but gave ${JSON.stringify(value)}`)),
    (error) => error.failure ?? Promise.reject(error),
  );
}
