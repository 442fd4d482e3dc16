import { Failed } from '@/lib/values/failure';
import type { CallMap, Port, Reply, Request } from './protocol';

export interface CallOptions<Interim> {
  signal?: AbortSignal;
  onInterim?: (answer: Interim) => void;
}

export type Caller<Calls extends CallMap<Calls>> = <Name extends keyof Calls & string>(
  name: Name,
  input: Calls[Name]['input'],
  options?: CallOptions<Calls[Name]['interim']>,
) => Promise<Calls[Name]['output']>;

/** A function that makes calls. Each one settles, with a `Failed` if the other end goes away. */
export function createCaller<Calls extends CallMap<Calls>>(
  connect: () => Port<Reply, Request>,
): Caller<Calls> {
  return (name, input, { signal, onInterim } = {}) =>
    new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const port = connect();

      function close(): void {
        signal?.removeEventListener('abort', cancel);
        port.disconnect();
      }

      function cancel(): void {
        reject(signal?.reason);
        port.postMessage({ type: 'cancel' });
        close();
      }

      port.onMessage.addListener((reply) => {
        if (reply.type === 'interim') return onInterim?.(reply.value);
        close();
        if (reply.type === 'output') resolve(reply.value);
        else reject(new Failed(reply.failure));
      });
      port.onDisconnect.addListener(() => {
        close();
        const message = 'The browser stopped Graphdeck’s background worker before it answered.';
        reject(new Failed({ kind: 'worker stopped', message, hints: ['It starts again by itself.'] }));
      });
      signal?.addEventListener('abort', cancel);
      port.postMessage({ type: 'call', name, input });
    });
}
