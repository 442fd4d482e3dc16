import { useMutation } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { useAsk } from '@/components/feedback/Prompts';
import { useToasts } from '@/components/feedback/Toasts';
import { useApi } from '@/components/state/Api';
import { useOneAtATime } from '@/components/state/useOneAtATime';
import { Button } from '@/components/ui/Button';
import { call } from '@/lib/extension/messaging/call';
import type { JobBrief, Task } from '@/lib/session/jobs/job';
import { counted } from '@/lib/values/counted';
import { JobDialog } from './JobDialog';
import { useRunJob } from './useJobs';

interface Props {
  verb: string;
  brief: JobBrief;
  tasks: Task[];
  onStarted?: () => void;
  /** Shows the job in place of the usual dialog, which belongs to the page's own host. */
  onShow?: (jobId: string) => void;
}

/** The last button of a preview. It says the count, and is the one confirmation that production needs. */
export function StartJobButton({ verb, brief, tasks, onStarted, onShow }: Props): ReactElement {
  const { id: hostId, endpoint, production, readOnly } = useApi().host;
  const ask = useAsk();
  const toasts = useToasts();
  const run = useRunJob();
  const oneAtATime = useOneAtATime();
  const { mutateAsync, isPending, isSuccess } = useMutation({
    mutationFn: () =>
      call('jobs.create', {
        hostId,
        brief,
        tasks: new Blob([JSON.stringify(tasks)]),
        consent: { endpoint, confirmed: production },
      }),
    onSuccess(jobId) {
      run(jobId, production);
      onStarted?.();
      if (onShow) onShow(jobId);
      else ask<void>((close) => <JobDialog jobId={jobId} onClose={close} />);
    },
  });

  return (
    <Button
      variant={production || brief.kind === 'delete' ? 'danger' : 'primary'}
      disabled={tasks.length === 0 || readOnly || isPending || isSuccess}
      aria-busy={isPending}
      onClick={({ detail }) => detail < 2 && oneAtATime(() => mutateAsync().catch(toasts.fail))}
    >
      {verb} {counted(tasks.length, 'record')}
      {production && ' in production'}
    </Button>
  );
}
