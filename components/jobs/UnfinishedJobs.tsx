import type { ReactNode } from 'react';
import { useAsk } from '@/components/feedback/Prompts';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { canResume, describeTally, isActive } from '@/lib/session/jobs/job';
import { JobDialog } from './JobDialog';
import styles from './Jobs.module.css';
import { useJobs } from './useJobs';

/** A line above a table for each of its jobs that is running, or could go on. */
export function UnfinishedJobs({ collectionId }: { collectionId: string }): ReactNode {
  const ask = useAsk();
  const jobs = useJobs().data?.filter(
    (job) => job.collectionId === collectionId && (isActive(job) || canResume(job)),
  );
  return jobs?.map((job) => (
    <Notice key={job.id} tone={isActive(job) ? 'info' : 'warning'}>
      <p className={styles.line}>
        <span>
          {job.title} is {job.state}
          {!isActive(job) && `: ${describeTally(job.tally)}`}.
        </span>
        <Button
          variant="link"
          onClick={() => ask<void>((close) => <JobDialog jobId={job.id} onClose={close} />)}
        >
          Show the job
        </Button>
      </p>
    </Notice>
  ));
}
