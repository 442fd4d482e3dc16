import { useQuery } from '@tanstack/react-query';
import { type ReactElement, useId, useState } from 'react';
import { FailureNotice } from '@/components/feedback/FailureNotice';
import { JobDialog } from '@/components/jobs/JobDialog';
import { ProductionNotice } from '@/components/jobs/ProductionNotice';
import { Differences, type ListedRow, ROWS_AT_ONCE, RowsTable } from '@/components/jobs/RowsTable';
import { StartJobButton } from '@/components/jobs/StartJob';
import { useApi } from '@/components/state/Api';
import { executeOn } from '@/components/state/executeOn';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { Spinner } from '@/components/ui/Spinner';
import { editsIn } from '@/lib/features/grid/StagedEdits';
import { conflictIn, readCurrent, tasksFor } from '@/lib/features/grid/saving';
import type { Collection } from '@/lib/model/types';
import { describeVariant } from '@/lib/operations/address';
import type { JobBrief, Task } from '@/lib/session/jobs/job';
import { counted } from '@/lib/values/counted';
import { Obstacles } from './Obstacles';
import { useStagedEdits } from './useStagedEdits';

/** Shows a table's staged edits against what the server now holds, and starts the job that writes them. */
export function ReviewEdits({
  collection,
  onClose,
}: {
  collection: Collection;
  onClose: () => void;
}): ReactElement {
  const { host, model } = useApi();
  const { edits, staged } = useStagedEdits(collection.id);
  const [limit, setLimit] = useState(ROWS_AT_ONCE);
  const [jobId, setJobId] = useState<string>();
  const rows = [...staged.values()];
  const current = useQuery({
    queryKey: ['staged rows', useId()],
    queryFn: ({ signal }) =>
      readCurrent(
        { model, collection, variant: {}, execute: executeOn(host.id, { fresh: true, signal }) },
        rows,
      ),
    gcTime: 0,
  });
  if (jobId) return <JobDialog jobId={jobId} onClose={onClose} />;

  const all = editsIn(rows);
  const obstacles = all
    .map((edit) => ({ edit, theirs: current.data && conflictIn({ collection }, current.data, edit) }))
    .filter(({ edit, theirs }) => edit.cell.problem || theirs !== undefined);
  const tasks = tasksFor(rows);
  const title = `Edit ${counted(all.length, 'cell')} of ${collection.name.toLowerCase()}`;
  const brief: JobBrief = { kind: 'update', title, collectionId: collection.id, isJson: true };

  function follow(started: string): void {
    // A cell that another tab has changed meanwhile is not the job's.
    const now = new Set(editsIn(edits.getRows().values()).map(({ cell }) => cell));
    const sent = all.filter(({ cell }) => now.has(cell));
    edits.settle(sent.map((edit) => ({ ...edit, cell: { ...edit.cell, jobId: started } })));
    setJobId(started);
  }

  const listed = (task: Task): ListedRow => ({
    number: task.number,
    name: [task.label, describeVariant(collection, task.variant ?? {})].filter(Boolean).join(', '),
    details: <Differences collection={collection} change={task} />,
  });
  const isReady = !current.isPending && obstacles.length === 0;
  const actions = (
    <>
      <Button onClick={onClose}>Back to the table</Button>
      {isReady && <StartJobButton verb="Update" brief={brief} tasks={tasks} onShow={follow} />}
    </>
  );
  return (
    <Dialog title={`Save ${counted(all.length, 'change')}?`} wide actions={actions} onClose={onClose}>
      <ProductionNotice />
      {current.isPending && <Spinner label="Comparing with the server…" />}
      {current.isError && <FailureNotice error={current.error} />}
      {obstacles.length > 0 && (
        <Obstacles {...{ collection, obstacles }} onEdit={(edit) => edits.edit([edit])} />
      )}
      <RowsTable
        rows={tasks.slice(0, limit).map(listed)}
        total={tasks.length}
        headings={['Record', 'Changes']}
        onMore={() => setLimit(limit + ROWS_AT_ONCE)}
      />
    </Dialog>
  );
}
