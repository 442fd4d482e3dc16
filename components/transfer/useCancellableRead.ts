import { useEffect, useRef, useState } from 'react';
import { useApi } from '@/components/state/Api';
import { executeOn } from '@/components/state/executeOn';
import type { Progress } from '@/lib/features/transfer/readAll';
import type { Collection } from '@/lib/model/types';
import { variantOfView } from '@/lib/operations/listSource';
import type { View } from '@/lib/operations/view';
import type { CollectionContext } from '@/lib/session/jobs/prepareTask';
import { withBackoff } from '@/lib/transport/RateLimitBackoff';

type Work<T> = (
  context: CollectionContext,
  onProgress: (progress: Progress) => void,
  signal: AbortSignal,
) => Promise<T>;

interface State<T> {
  isPending: boolean;
  progress?: Progress;
  result?: T;
  error?: unknown;
}

export interface CancellableRead<T> extends State<T> {
  /** Takes the place of any earlier work. Resolves with nothing if it fails or is cancelled. */
  start(work: Work<T>): Promise<T | undefined>;
  /** Cancels the work, and forgets its result. */
  reset(): void;
}

/** Long work that only reads a table's collection, always from the server. It ends with its component. */
export function useCancellableRead<T>({
  collection,
  view,
}: {
  collection: Collection;
  view: View;
}): CancellableRead<T> {
  const { host, model } = useApi();
  const [state, setState] = useState<State<T>>({ isPending: false });
  const running = useRef<AbortController>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  async function start(work: Work<T>): Promise<T | undefined> {
    running.current?.abort();
    running.current = new AbortController();
    const { signal } = running.current;
    const show = (next: State<T>): void => (signal.aborted ? undefined : setState(next));
    const execute = withBackoff(executeOn(host.id, { fresh: true, signal }), signal);
    const context = { execute, model, collection, variant: variantOfView(collection, view) };

    show({ isPending: true });
    try {
      const result = await work(context, (progress) => show({ isPending: true, progress }), signal);
      show({ isPending: false, result });
      return signal.aborted ? undefined : result;
    } catch (error) {
      show({ isPending: false, error });
      return undefined;
    }
  }

  function reset(): void {
    running.current?.abort();
    setState({ isPending: false });
  }

  return { ...state, start, reset };
}
