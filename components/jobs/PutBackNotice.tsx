import type { ReactNode } from 'react';
import { Notice } from '@/components/ui/Notice';
import { describeTally } from '@/lib/session/jobs/job';
import { JobRows } from './JobRows';
import type { PutBack } from './usePutBack';

/** How putting back has gone. Where it failed, the values are listed, so that they can be typed in. */
export function PutBackNotice({ state, mender }: PutBack): ReactNode {
  if (!mender) return null;
  if (state === 'under way') return <Notice>Putting back what the server also changed…</Notice>;
  if (state === 'done')
    return <Notice tone="success">What the server also changed has been put back.</Notice>;
  return (
    <>
      <Notice tone="danger">
        Not all of it was put back: {describeTally(mender.tally)}. {mender.failure?.message}
      </Notice>
      {mender.tally.failed > 0 && <JobRows job={mender} category="failed" />}
    </>
  );
}
