import { useEffect, useEffectEvent, useState } from 'react';
import { useApi } from '@/components/state/Api';
import { call } from '@/lib/extension/messaging/call';
import type { DraftAddress } from '@/lib/features/editing/draftAddress';
import type { WriteResult } from '@/lib/features/editing/writer';
import { CANCELLED, resultOf } from '@/lib/features/editing/writer';
import { withOutcome } from '@/lib/session/journal/withOutcome';
/**
 * Takes up a write of this draft that another form began, such as a popup that has since closed, so that the draft
 * is not sent twice.
 */
export function useEarlierWrite(
  address: DraftAddress,
  takeUp: (write: Promise<WriteResult>) => void,
): { isUnderWay: boolean; isUnknown: boolean } {
  const { id: hostId } = useApi().host;
  const [state, setState] = useState<'under way' | 'unknown'>();

  const ask = useEffectEvent((signal: AbortSignal) => {
    const onInterim = (): void => {
      setState('under way');
      takeUp(
        asking.then(
          (outcome) => (outcome && outcome !== 'unknown' ? resultOf(outcome) : CANCELLED),
          (error: unknown) => Promise.reject(signal.aborted ? error : withOutcome(error)),
        ),
      );
    };
    const asking = call('drafts.awaitWrite', { hostId, ...address }, { signal, onInterim });
    // A failure is that of the write, which `takeUp` has been given.
    asking.catch(() => null).then((outcome) => setState(outcome === 'unknown' ? outcome : undefined));
  });

  useEffect(() => {
    const life = new AbortController();
    ask(life.signal);
    return () => life.abort();
  }, []);
  return { isUnderWay: state === 'under way', isUnknown: state === 'unknown' };
}
