import { type ReactElement, type ReactNode, useEffect, useEffectEvent, useMemo } from 'react';
import { confirmWith, useAsk } from '@/components/feedback/Prompts';
import { useToasts } from '@/components/feedback/Toasts';
import { useJobs } from '@/components/jobs/useJobs';
import { useShortcut } from '@/components/shortcuts/useShortcut';
import { useApi } from '@/components/state/Api';
import { Button } from '@/components/ui/Button';
import { call } from '@/lib/extension/messaging/call';
import { editsIn } from '@/lib/features/grid/StagedEdits';
import { editsAfterJob } from '@/lib/features/grid/saving';
import type { Collection } from '@/lib/model/types';
import { isActive, type Job, TALLIED } from '@/lib/session/jobs/job';
import { counted, grouped } from '@/lib/values/counted';
import { ReviewEdits } from './ReviewEdits';
import styles from './Staging.module.css';
import { useStagedEdits } from './useStagedEdits';

interface Props {
  collection: Collection;
  /** Beside an open record, the shortcut saves that record. */
  hasShortcut: boolean;
}

/** Shown while a table has edits that are not saved. */
export function StagedBar(props: Props): ReactNode {
  return useStagedEdits(props.collection.id).staged.size > 0 && <Bar {...props} />;
}

/** Gives the function that shows a collection's staged edits, and offers to save them. */
export function useReview(collection: Collection): () => void {
  const ask = useAsk();
  return () => void ask<void>((close) => <ReviewEdits collection={collection} onClose={close} />);
}

function Bar({ collection, hasShortcut }: Props): ReactElement {
  const { id: hostId } = useApi().host;
  const ask = useAsk();
  const toasts = useToasts();
  const { edits, staged } = useStagedEdits(collection.id);
  const all = useMemo(() => editsIn(staged.values()), [staged]);
  const jobIds = useMemo(() => new Set(all.map(({ cell }) => cell.jobId)), [all]);
  const jobs = useJobs().data?.filter(({ id }) => jobIds.has(id)) ?? [];
  const ended = jobs.find(({ state }) => state === 'finished' || state === 'cancelled');
  const isSaving = ended !== undefined || jobs.some(isActive);
  const invalid = all.filter(({ cell }) => cell.problem).length;
  const failed = all.filter(({ cell }) => cell.failure).length;

  const settle = useEffectEvent(async ({ id: jobId, tally }: Job) => {
    const rows = await Promise.all(
      TALLIED.filter((standing) => tally[standing] > 0).map((standing) =>
        call('jobs.rows', { hostId, jobId, standing, limit: tally[standing] }),
      ),
    );
    edits.settle(editsAfterJob(edits.getRows().values(), jobId, rows.flat()));
  });
  // biome-ignore lint/correctness/useExhaustiveDependencies: a job that has ended does not change
  useEffect(() => void (ended && settle(ended).catch(toasts.fail)), [ended?.id]);

  const review = useReview(collection);
  useShortcut('save', hasShortcut && !isSaving ? review : undefined);

  async function discard(): Promise<void> {
    const title = `Discard ${counted(all.length, 'change')}?`;
    if (await confirmWith(ask, { title, verb: 'Discard', body: <p>None of them has been written.</p> }))
      edits.edit(all.map((edit) => ({ ...edit, cell: undefined })));
  }

  return (
    <section className={styles.bar} aria-label="Unsaved changes">
      <p role="status">
        {isSaving ? 'Saving' : 'Not saved yet:'} {counted(all.length, 'cell')} in{' '}
        {counted(staged.size, 'row')}
        {invalid > 0 && <strong>{grouped(invalid)} to mend</strong>}
        {failed > 0 && <strong>{grouped(failed)} not written</strong>}
      </p>
      <Button disabled={isSaving} onClick={discard}>
        Discard
      </Button>
      <Button variant="primary" disabled={isSaving} onClick={review}>
        Save {counted(all.length, 'change')}
      </Button>
    </section>
  );
}
