import { useIsMutating } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { Spinner } from '@/components/ui/Spinner';
import { isActive } from '@/lib/session/jobs/job';
import { JobBadge } from './JobBadge';
import { JobControls } from './JobControls';
import { JobStatus } from './JobStatus';
import styles from './Jobs.module.css';
import { useJobs } from './useJobs';

export function JobDialog({ jobId, onClose }: { jobId: string; onClose: () => void }): ReactElement {
  const stored = useJobs().data?.find(({ id }) => id === jobId);
  // A new job is stored as paused, a moment before it is run.
  const isStarting = useIsMutating({ mutationKey: ['run', jobId] }) > 0 && stored?.state === 'paused';
  const job = isStarting ? undefined : stored;
  const actions = (
    <>
      {job && <JobControls job={job} />}
      <Button variant={job?.state === 'finished' ? 'primary' : 'default'} onClick={onClose}>
        {job && isActive(job) ? 'Hide' : 'Close'}
      </Button>
    </>
  );
  return (
    <Dialog title={job?.title ?? 'Starting'} wide actions={actions} onClose={onClose}>
      {job ? (
        <>
          <p className={styles.category} role="status">
            <JobBadge job={job} />
            {isActive(job)
              ? 'It goes on while this tab is open, and pauses if you close it.'
              : 'It is kept in Changes.'}
          </p>
          <JobStatus job={job} />
        </>
      ) : (
        <Spinner label="Starting…" />
      )}
    </Dialog>
  );
}
