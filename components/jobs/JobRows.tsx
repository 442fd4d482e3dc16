import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Loaded } from '@/components/feedback/Loaded';
import { useFields } from '@/components/fields/shared/FieldsProvider';
import { useApi } from '@/components/state/Api';
import { call } from '@/lib/extension/messaging/call';
import { nameOf } from '@/lib/features/transfer/import/describe';
import { findCollection } from '@/lib/model/lookup';
import type { Job, JobRow, Tally } from '@/lib/session/jobs/job';
import { stringifyExact } from '@/lib/values/exactJson';
import { Differences, type ListedRow, ROWS_AT_ONCE, RowsTable } from './RowsTable';

/** The file of results has all of it. */
const MAX_SHOWN_RESULT = 2000;

/** The rows of a job that stand one way. */
export function JobRows({ job, category }: { job: Job; category: keyof Tally }): ReactElement {
  const { host, model } = useApi();
  const { hrefOf } = useFields();
  const [limit, setLimit] = useState(ROWS_AT_ONCE);
  const rows = useQuery({
    queryKey: ['job rows', job.id, job.tally, category, limit],
    queryFn: () => call('jobs.rows', { hostId: host.id, jobId: job.id, standing: category, limit }),
    placeholderData: keepPreviousData,
    gcTime: 0,
  });

  function linkTo({ task, outcome }: JobRow): ReactNode {
    const key = outcome?.key ?? (task.kind === 'create' ? null : task.key);
    const name = nameOf({ key: key ?? task.key, label: task.label });
    return key && category !== 'deleted' ? (
      <a
        href={hrefOf(task.collectionId ?? job.collectionId, {
          key,
          label: null,
          variant: { ...(!task.collectionId && job.listArguments), ...task.variant },
        })}
      >
        {name}
      </a>
    ) : (
      name
    );
  }

  function detailsOf({ task, outcome }: JobRow): ReactNode {
    const collection = findCollection(model, task.collectionId ?? job.collectionId);
    const isWritten = outcome?.status === 'done' || outcome?.status === 'differing';
    // Values that the server erased may be left nowhere else.
    const showsValues = !outcome?.message || outcome.status === 'differing' || job.mends;
    return (
      <>
        {outcome?.message}
        {showsValues && <Differences collection={collection} change={isWritten ? outcome : task} />}
      </>
    );
  }

  return (
    <Loaded query={rows} label="Opening the rows…">
      {(list) => (
        <RowsTable
          headings={job.kind === 'run' ? ['Variables', 'Result'] : ['Record', 'Details']}
          rows={list.map((row) => ({
            number: row.task.number,
            ...(job.kind === 'run' ? ofRun(row) : { name: linkTo(row), details: detailsOf(row) }),
          }))}
          total={job.tally[category]}
          onMore={() => setLimit(limit * 2)}
        />
      )}
    </Loaded>
  );
}

function ofRun({ task, outcome }: JobRow): Omit<ListedRow, 'number'> {
  const data = outcome && !outcome.message && (
    <code>{stringifyExact(outcome.after).slice(0, MAX_SHOWN_RESULT)}</code>
  );
  return { name: <code>{stringifyExact(task.after)}</code>, details: outcome?.message ?? data };
}
