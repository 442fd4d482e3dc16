import { failureOf } from '@/lib/values/failure';
import type { CallMap, Port, Reply, Request } from './protocol';

export interface CallContext<Interim = never> {
  /** Aborts when the caller cancels, or goes away. */
  signal: AbortSignal;
  /** Aborts only when the caller cancels, so that closing a page does not cut a write short. */
  cancelled: AbortSignal;
  emit(answer: Interim): void;
}

export type HandlersOf<Calls extends CallMap<Calls>> = {
  [Name in keyof Calls]: (
    input: Calls[Name]['input'],
    context: CallContext<Calls[Name]['interim']>,
  ) => Promise<Calls[Name]['output']>;
};

/** Answers the one call that comes over `port`. Resolves when the work is over. */
export function answerCall<Calls extends CallMap<Calls>>(
  port: Port<Request, Reply>,
  handlers: HandlersOf<Calls>,
): Promise<void> {
  const gone = new AbortController();
  const cancelled = new AbortController();
  const signal = AbortSignal.any([gone.signal, cancelled.signal]);

  function reply(message: Reply): void {
    if (!signal.aborted) port.postMessage(message);
  }

  async function answer(name: string, input: unknown): Promise<void> {
    try {
      if (!Object.hasOwn(handlers, name)) throw new Error(`The worker has no call named ${name}.`);
      const emit = (value: unknown): void => reply({ type: 'interim', value });
      const value = await handlers[name as keyof Calls](input, { signal, cancelled: cancelled.signal, emit });
      reply({ type: 'output', value });
    } catch (error) {
      reply({ type: 'failure', failure: failureOf(error) });
    }
  }

  return new Promise((resolve) => {
    port.onDisconnect.addListener(() => {
      gone.abort();
      resolve(undefined);
    });
    port.onMessage.addListener((request) => {
      if (request.type === 'cancel') cancelled.abort();
      else resolve(answer(request.name, request.input));
    });
  });
}
