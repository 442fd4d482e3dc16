import { isActive, type Job, sizeOf, undoStateOf } from '@/lib/session/jobs/job';
import { useJobs } from './useJobs';

export interface PutBack {
  /** Absent where the server changed nothing unasked, or an undo has restored all of it. */
  state?: 'to do' | 'under way' | 'done' | 'fell short';
  /** The last job that tried. */
  mender?: Job;
}

/** How far a job's side effects have been put back. They are to do again once it has written more such rows. */
export function usePutBack(job: Job): PutBack {
  const all = useJobs().data ?? [];
  if (!job.hasSideEffects || (undoStateOf(job, all) ?? 'partly') !== 'partly') return {};
  const mender = all.find(({ mends }) => mends?.jobId === job.id && mends.differing === job.tally.differing);
  if (!mender) return { state: 'to do' };

  const { tally } = mender;
  if (isActive(mender)) return { state: 'under way', mender };
  if (tally.pending === sizeOf(tally) && !mender.failure) return { state: 'to do' };
  return { state: tally.updated + tally.unchanged === sizeOf(tally) ? 'done' : 'fell short', mender };
}
