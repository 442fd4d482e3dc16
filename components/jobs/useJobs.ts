import { MutationObserver, type UseQueryResult, useQuery, useQueryClient } from '@tanstack/react-query';
import { useToasts } from '@/components/feedback/Toasts';
import { useApi } from '@/components/state/Api';
import { askAgain, UNFINISHED_POLL_MS } from '@/components/state/queryClient';
import { call } from '@/lib/extension/messaging/call';
import { KEYS } from '@/lib/features/stored/keys';
import { isActive, type Job } from '@/lib/session/jobs/job';
import { failureOf } from '@/lib/values/failure';

function jobsKey(hostId: string): string[] {
  return [KEYS.stamp('jobs', hostId)];
}

/** The surrounding host's jobs, newest first. */
export function useJobs(): UseQueryResult<Job[]> {
  const { id: hostId } = useApi().host;
  return useQuery({
    queryKey: jobsKey(hostId),
    queryFn: () => call('jobs.list', { hostId }),
    refetchInterval: ({ state }) => (state.data?.some(isActive) ? UNFINISHED_POLL_MS : false),
  });
}

/** Runs a stored job for as long as this tab stays open, whichever view it shows. */
export function useRunJob(): (jobId: string, confirmed: boolean) => void {
  const { id: hostId } = useApi().host;
  const queryClient = useQueryClient();
  const toasts = useToasts();
  return (jobId, confirmed) => {
    const mutationFn = (): Promise<void> => call('jobs.run', { hostId, jobId, confirmed });
    new MutationObserver(queryClient, { mutationKey: ['run', jobId], mutationFn })
      .mutate()
      // The job itself shows that it was interrupted.
      .catch((error: unknown) => failureOf(error).kind === 'worker stopped' || toasts.fail(error))
      .finally(() => askAgain(queryClient, jobsKey(hostId)));
  };
}
