import { Download, Pause, Play, Wrench } from 'lucide-react';
import type { ReactElement } from 'react';
import { useConfirm } from '@/components/feedback/Prompts';
import { useToasts } from '@/components/feedback/Toasts';
import { useApi } from '@/components/state/Api';
import { useOneAtATime } from '@/components/state/useOneAtATime';
import { Button, type ButtonProps } from '@/components/ui/Button';
import { download } from '@/components/ui/download';
import { call } from '@/lib/extension/messaging/call';
import { canResume, isActive, type Job } from '@/lib/session/jobs/job';
import { counted } from '@/lib/values/counted';
import { ProductionNotice } from './ProductionNotice';
import { useRunJob } from './useJobs';
import { usePutBack } from './usePutBack';

export function JobControls({ job, size }: { job: Job; size?: ButtonProps['size'] }): ReactElement {
  const { host } = useApi();
  const toasts = useToasts();
  const run = useRunJob();
  const confirm = useConfirm();
  const oneAtATime = useOneAtATime();
  const { state: mending } = usePutBack(job);
  const { tally } = job;
  const isHere = job.endpoint === host.endpoint;
  // A file to import holds one collection's rows.
  const isOfOneCollection = !job.otherCollections?.length;
  const isRun = job.kind === 'run';
  const target = { hostId: host.id, jobId: job.id };
  // Its host has become production since it began, so this press is its confirmation.
  const confirms = host.production && !job.confirmed;

  function save(category: 'failed' | 'deleted' | 'succeeded'): void {
    call('jobs.file', { ...target, standing: category }).then(
      (file) => download(file.name, file),
      toasts.fail,
    );
  }

  async function putBack(): Promise<void> {
    const confirmed = host.production;
    const body = <ProductionNotice />;
    if (
      confirmed &&
      !(await confirm({
        title: 'Put back what was also changed?',
        verb: 'Write in production',
        danger: true,
        body,
      }))
    )
      return;
    run(await call('jobs.createUndo', { ...target, confirmed, onlyAlsoChanged: true }), confirmed);
  }

  return (
    <>
      {!isActive(job) && isHere && (mending === 'to do' || mending === 'fell short') && (
        <Button
          size={size}
          icon={Wrench}
          variant={mending === 'to do' ? 'primary' : 'default'}
          disabled={host.readOnly}
          onClick={() => oneAtATime(() => putBack().catch(toasts.fail))}
        >
          Put back
        </Button>
      )}
      {isRun && !isActive(job) && (
        <Button size={size} icon={Download} onClick={() => save('succeeded')}>
          Results
        </Button>
      )}
      {isOfOneCollection && !isActive(job) && tally.failed + (isRun ? tally.pending : 0) > 0 && (
        <Button size={size} icon={Download} onClick={() => save('failed')}>
          {isRun && tally.pending > 0 ? 'Rows still to run' : 'Failed rows'}
        </Button>
      )}
      {isOfOneCollection && !isActive(job) && tally.deleted > 0 && (
        <Button size={size} icon={Download} onClick={() => save('deleted')}>
          Deleted records
        </Button>
      )}
      {(isActive(job) || canResume(job)) && (
        <>
          <Button size={size} onClick={() => call('jobs.cancel', target).catch(toasts.fail)}>
            Cancel the rest
          </Button>
          {isActive(job) ? (
            <Button size={size} icon={Pause} onClick={() => call('jobs.pause', target).catch(toasts.fail)}>
              Pause
            </Button>
          ) : (
            <Button
              size={size}
              icon={Play}
              variant={confirms ? 'danger' : mending === 'to do' ? 'default' : 'primary'}
              disabled={(host.readOnly && !isRun) || !isHere}
              onClick={() => run(job.id, confirms)}
            >
              {confirms ? `Write ${counted(tally.pending, 'row')} in production` : 'Resume'}
            </Button>
          )}
        </>
      )}
    </>
  );
}
