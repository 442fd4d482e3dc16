import { type ReactElement, useState } from 'react';
import { FailureNotice } from '@/components/feedback/FailureNotice';
import { useApi } from '@/components/state/Api';
import type { Tone } from '@/components/ui/Badge';
import { Notice } from '@/components/ui/Notice';
import { isActive, type Job, sizeOf, TALLIED, type Tally, wordsFor } from '@/lib/session/jobs/job';
import { counted } from '@/lib/values/counted';
import { Failed } from '@/lib/values/failure';
import { Counts } from './Counts';
import { JobRows } from './JobRows';
import { ProgressBar } from './ProgressBar';
import { PutBackNotice } from './PutBackNotice';
import { usePutBack } from './usePutBack';

const TONES: Record<keyof Tally, Tone> = {
  created: 'success',
  updated: 'success',
  deleted: 'success',
  succeeded: 'success',
  differing: 'warning',
  unchanged: 'neutral',
  failed: 'danger',
  unknown: 'warning',
  pending: 'neutral',
};

/** How far a job has come: what was done, what was not, and what is unknown. */
export function JobStatus({ job }: { job: Job }): ReactElement {
  const { host } = useApi();
  const [shown, setShown] = useState<keyof Tally>();
  const { tally, failure, state } = job;
  const putBack = usePutBack(job);
  // What its last row erased matters as much as what stopped it before the end.
  const stop = state === 'paused' || (state === 'finished' && putBack.state) ? failure : undefined;
  const total = sizeOf(tally);
  const counts = TALLIED.filter((name) => tally[name] > 0).map((name) => ({
    name,
    words: wordsFor(name),
    count: tally[name],
    tone: TONES[name],
    isPlain: isActive(job),
  }));

  return (
    <>
      {isActive(job) && (
        <ProgressBar label={activityOf(job)} progress={{ done: total - tally.pending, total }} />
      )}
      <Counts counts={counts} shown={shown} onShow={(name) => setShown(name === shown ? undefined : name)} />
      {state === 'interrupted' && (
        <Notice tone="warning">The browser stopped this job before it had ended.</Notice>
      )}
      {stop?.kind === 'refused' && !stop.mend ? (
        <Notice tone="warning">{stop.message}</Notice>
      ) : (
        stop && <FailureNotice error={new Failed(stop)} hostId={host.id} />
      )}
      <PutBackNotice {...putBack} />
      {tally.differing > 0 && !isActive(job) && !stop && !putBack.mender && (
        <Notice tone="warning">
          In {counted(tally.differing, 'row')}, the server does not hold just what was meant. Press the count
          above to see how.
        </Notice>
      )}
      {tally.unknown > 0 && !isActive(job) && (
        <Notice tone="warning">
          The outcome is not known for {counted(tally.unknown, 'row')}. This job never sends such a row again:
          look at the data to see whether it took effect.
        </Notice>
      )}
      {shown && tally[shown] > 0 && !isActive(job) && <JobRows key={shown} job={job} category={shown} />}
    </>
  );
}

function activityOf({ kind, state, waitsUntil = 0 }: Job): string {
  if (state === 'stopping') return 'Waiting for the last answers…';
  if (waitsUntil <= Date.now()) return kind === 'run' ? 'Running…' : 'Writing…';
  return `The server asks to wait until ${new Date(waitsUntil).toLocaleTimeString()}`;
}
