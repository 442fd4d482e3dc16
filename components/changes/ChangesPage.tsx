import { useQuery } from '@tanstack/react-query';
import { History, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Loaded } from '@/components/feedback/Loaded';
import { useConfirm } from '@/components/feedback/Prompts';
import { useToasts } from '@/components/feedback/Toasts';
import { useJobs } from '@/components/jobs/useJobs';
import { useApi } from '@/components/state/Api';
import { queryKeys, UNFINISHED_POLL_MS } from '@/components/state/queryClient';
import { Button, ButtonLink } from '@/components/ui/Button';
import { PageBody, PageHeader } from '@/components/ui/Page';
import { Placeholder } from '@/components/ui/Placeholder';
import { call } from '@/lib/extension/messaging/call';
import { routes } from '@/lib/features/navigation/routes';
import type { Job } from '@/lib/session/jobs/job';
import { undoStateOf } from '@/lib/session/jobs/job';
import { type Change, MAX_CHANGES } from '@/lib/session/journal/change';
import { indexed } from '@/lib/values/indexed';
import { ChangeEntry } from './ChangeEntry';
import styles from './Changes.module.css';
import { JobEntry } from './JobEntry';

const SHOWN_AT_ONCE = 50;

export default function ChangesPage(): ReactElement {
  const { id: hostId } = useApi().host;
  const confirm = useConfirm();
  const toasts = useToasts();
  const changes = useQuery({
    queryKey: queryKeys.changes(hostId),
    queryFn: () => call('changes.list', { hostId }),
    gcTime: 0,
    refetchInterval: ({ state }) =>
      state.data?.some(({ outcome }) => outcome === 'sending') && UNFINISHED_POLL_MS,
  });

  const jobs = useJobs();

  async function clear(): Promise<void> {
    const body = (
      <p>
        The data stays as it is, but these writes can then no longer be undone. Jobs that can go on are kept.
      </p>
    );
    if (await confirm({ title: 'Clear the journal?', verb: 'Clear', danger: true, body })) {
      await Promise.all([call('changes.clear', { hostId }), call('jobs.clear', { hostId })]).catch(
        toasts.fail,
      );
    }
  }

  return (
    <>
      <PageHeader title="Changes" detail={`The last ${MAX_CHANGES} writes from this browser`}>
        <Button icon={Trash2} disabled={!changes.data?.length && !jobs.data?.length} onClick={clear}>
          Clear the journal
        </Button>
      </PageHeader>
      <Loaded query={changes} label="Opening the journal…">
        {(list) => (
          <Loaded query={jobs} label="Opening the journal…">
            {(jobList) => <ChangeList changes={list} jobs={jobList} />}
          </Loaded>
        )}
      </Loaded>
    </>
  );
}

function ChangeList({ changes, jobs }: { changes: Change[]; jobs: Job[] }): ReactElement {
  const { host } = useApi();
  const [shown, setShown] = useState(SHOWN_AT_ONCE);
  const followers = indexed(
    changes.filter(({ outcome }) => outcome === 'done'),
    ({ undoes, mends }) => [undoes, mends],
  );
  const entries = [...changes, ...jobs].sort((a, b) => b.at - a.at);
  if (entries.length === 0) {
    return (
      <Placeholder
        icon={History}
        title="Nothing has been written yet"
        text="Each write is listed here with its values before and after, and can be undone."
      >
        <ButtonLink href={`#${routes.data(host.id)}`}>Browse data</ButtonLink>
      </Placeholder>
    );
  }
  return (
    <PageBody>
      <ol className={styles.list}>
        {entries
          .slice(0, shown)
          .map((entry) =>
            'tally' in entry ? (
              <JobEntry key={entry.id} job={entry} undone={undoStateOf(entry, jobs)} />
            ) : (
              <ChangeEntry key={entry.id} change={entry} followers={followers.get(entry.id) ?? []} />
            ),
          )}
      </ol>
      {entries.length > shown && (
        <Button onClick={() => setShown(shown + SHOWN_AT_ONCE)}>Show earlier changes</Button>
      )}
    </PageBody>
  );
}
