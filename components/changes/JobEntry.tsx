import { Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { useConfirm } from '@/components/feedback/Prompts';
import { useToasts } from '@/components/feedback/Toasts';
import { JobBadge } from '@/components/jobs/JobBadge';
import { JobControls } from '@/components/jobs/JobControls';
import { JobStatus } from '@/components/jobs/JobStatus';
import { ProductionNotice } from '@/components/jobs/ProductionNotice';
import { useRunJob } from '@/components/jobs/useJobs';
import { useApi } from '@/components/state/Api';
import { useNow } from '@/components/state/useNow';
import { Badge } from '@/components/ui/Badge';
import { Button } from '@/components/ui/Button';
import { call } from '@/lib/extension/messaging/call';
import type { UndoState } from '@/lib/session/jobs/job';
import { isActive, isUndoable, type Job } from '@/lib/session/jobs/job';
import { describeAge } from '@/lib/values/describeAge';
import styles from './Changes.module.css';

interface Props {
  job: Job;
  undone: UndoState | undefined;
}

export function JobEntry({ job, undone }: Props): ReactElement {
  const { id: hostId, endpoint, production, readOnly } = useApi().host;
  const confirm = useConfirm();
  const toasts = useToasts();
  const run = useRunJob();
  const now = useNow();
  const canUndo =
    isUndoable(job) && !isActive(job) && job.endpoint === endpoint && (!undone || undone === 'partly');

  async function undo(): Promise<void> {
    const { title, sentences } = await call('jobs.describeUndo', { hostId, jobId: job.id });
    const body = (
      <>
        <ProductionNotice />
        <p>{sentences.join(' ')}</p>
      </>
    );
    const verb = production ? 'Undo in production' : 'Undo';
    if (!(await confirm({ title: `${title}?`, verb, danger: production, body }))) return;
    run(await call('jobs.createUndo', { hostId, jobId: job.id, confirmed: production }), production);
  }

  return (
    <li className={styles.entry}>
      <header>
        <h2>{job.title}</h2>
        <JobBadge job={job} />
        {undone && <Badge>{undone === 'wholly' ? 'undone' : 'partly undone'}</Badge>}
        <time dateTime={new Date(job.at).toISOString()} title={new Date(job.at).toLocaleString()}>
          {describeAge(job.at, now)}
        </time>
        <JobControls job={job} size="small" />
        {canUndo && (
          <Button size="small" icon={Undo2} disabled={readOnly} onClick={() => undo().catch(toasts.fail)}>
            Undo
          </Button>
        )}
      </header>
      {job.endpoint !== endpoint && (
        <p>
          This was written to {job.endpoint}. It can be resumed or undone only while the host has that
          address.
        </p>
      )}
      <JobStatus job={job} />
    </li>
  );
}
