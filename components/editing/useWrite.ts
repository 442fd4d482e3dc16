import { useEffect, useRef, useState } from 'react';
import { useToasts } from '@/components/feedback/Toasts';
import { useApi } from '@/components/state/Api';
import { followUp } from '@/lib/features/editing/mendWrite';
import {
  describeFailure,
  isWrittenAsMeant,
  type WriteResult,
  type Writer,
} from '@/lib/features/editing/writer';
import { describeReview } from '@/lib/session/writes/review';
import { isAbort } from '@/lib/values/failure';
import { useWriter } from './useWriter';

/** `cancelled` aborts when the user cancels. The writer heeds it by itself. */
export type Work = (writer: Writer, cancelled: AbortSignal) => Promise<WriteResult>;

interface Ending {
  result?: WriteResult;
  error?: unknown;
  /** What was to be done, as in "Not deleted". */
  verb?: string;
}

export interface Writing extends Ending {
  isPending: boolean;
  /**
   * Does nothing while another write runs, so a double click sends once. Resolves with nothing on an error, and
   * if the view has gone meanwhile, so that the caller does not act on whatever has taken its place.
   */
  run(work: Work, verb?: string): Promise<WriteResult | undefined>;
  cancel(): void;
  reset(): void;
}

/** One write at a time, with how the last one ended. One that outlives its view is reported in a toast. */
export function useWrite(): Writing {
  const { name: hostName } = useApi().host;
  const toasts = useToasts();
  const writerWith = useWriter();
  const running = useRef<AbortController>(undefined);
  const [progress, setProgress] = useState<Ending & { isPending: boolean }>({ isPending: false });
  const isShown = useRef(false);
  useEffect(() => {
    isShown.current = true;
    return () => {
      isShown.current = false;
    };
  }, []);

  function reportElsewhere({ result, error }: Ending): void {
    if (error) toasts.failWith(`This concerns your write to ${hostName}.`, error);
    if (isWrittenAsMeant(result)) toasts.done(`Your write to ${hostName} is done`);
    else if (result?.status === 'written')
      toasts.warn(
        `Your write to ${hostName} did not go as meant. ${describeReview(result.review).join(' ')} See Changes.`,
      );
    if (result?.status === 'failed')
      toasts.warn(
        `Your write to ${hostName} was not saved. ${result.failures.map(describeFailure).join(' ')}`,
      );
  }

  async function run(work: Work, verb = 'saved'): Promise<WriteResult | undefined> {
    if (running.current) return undefined;
    running.current = new AbortController();
    const { signal } = running.current;
    setProgress({ isPending: true });
    const writer = writerWith(signal);
    const ending: Ending = await work(writer, signal).then(
      (result) => ({ result }),
      (error: unknown) => (isAbort(error) ? {} : { error }),
    );
    running.current = undefined;
    setProgress({ isPending: false, verb, ...ending });

    const { result } = ending;
    if (result?.status === 'written' && result.warnings.length > 0) toasts.warn(result.warnings.join(' '));
    if (result?.status === 'written' && result.review.unchecked)
      toasts.warn(`It was written, but could not be read back to check it. ${result.review.unchecked}`);
    if (!isShown.current) return void reportElsewhere(ending);
    if (result) review(writer, result);
    return result;
  }

  /** Goes on after the caller has, whose form or cell may well close. */
  function review(writer: Writer, result: WriteResult): void {
    followUp(writer, result).then((mended) => {
      if (mended?.status === 'failed') toasts.warn(mended.failures.map(describeFailure).join(' '));
      else if (isWrittenAsMeant(mended) || mended?.status === 'unchanged') toasts.done('Fixed');
    }, toasts.fail);
  }

  return {
    ...progress,
    run,
    cancel: () => running.current?.abort(),
    reset: () => setProgress({ isPending: false }),
  };
}
