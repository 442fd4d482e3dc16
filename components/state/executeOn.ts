import { call } from '@/lib/extension/messaging/call';
import type { Execute } from '@/lib/operations/execute';
import { resultsOf } from '@/lib/transport/resultsOf';
import type { Answer } from '@/lib/transport/types';

interface Options {
  /** Go to the server even if the cache has the answer. */
  fresh?: boolean;
  signal?: AbortSignal;
  onAnswer?: (answer: Answer) => void;
}

/** Runs queries on a host, by way of the worker. */
export function executeOn(hostId: string, { fresh = false, signal, onAnswer }: Options = {}): Execute {
  return resultsOf(async (operation) => {
    const answer = await call('read', { hostId, operation, fresh }, { signal });
    onAnswer?.(answer);
    return answer;
  });
}
