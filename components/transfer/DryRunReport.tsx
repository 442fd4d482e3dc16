import { type ReactElement, useState } from 'react';
import { type CountItem, Counts } from '@/components/jobs/Counts';
import { Differences, type ListedRow, ROWS_AT_ONCE, RowsTable } from '@/components/jobs/RowsTable';
import { Notice } from '@/components/ui/Notice';
import { countsOf, nameOf } from '@/lib/features/transfer/import/describe';
import type { DryRun, RefusedRow } from '@/lib/features/transfer/import/findings';
import type { Collection } from '@/lib/model/types';
import type { Task } from '@/lib/session/jobs/job';
import styles from './Transfer.module.css';

type Group = keyof ReturnType<typeof countsOf>;

export function DryRunReport({ collection, run }: { collection: Collection; run: DryRun }): ReactElement {
  const sizes = countsOf(run);
  const [shown, setShown] = useState(
    (['refused', 'update', 'create'] as Group[]).find((group) => sizes[group] > 0),
  );
  const [limit, setLimit] = useState(ROWS_AT_ONCE);
  const counts: CountItem<Group>[] = [
    { name: 'create', words: 'to create', count: sizes.create, tone: 'success' },
    { name: 'update', words: 'to update', count: sizes.update, tone: 'accent' },
    { name: 'unchanged', words: 'unchanged', count: sizes.unchanged, tone: 'neutral', isPlain: true },
    { name: 'refused', words: 'refused', count: sizes.refused, tone: 'danger' },
  ];

  const listedTask = (task: Task): ListedRow => ({
    number: task.number,
    name: nameOf(task),
    details: <Differences collection={collection} change={task} />,
  });
  const rows =
    shown === 'refused'
      ? run.refused.slice(0, limit).map(listedRefusal)
      : run.tasks
          .filter(({ kind }) => kind === shown)
          .slice(0, limit)
          .map(listedTask);

  return (
    <>
      {run.notes.length > 0 && (
        <Notice tone="warning">
          {run.notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </Notice>
      )}
      <div role="status">
        <Counts counts={counts} shown={shown} onShow={setShown} />
      </div>
      {shown ? (
        <RowsTable
          headings={shown === 'refused' ? ['Columns', 'Why'] : ['Record', 'Changes']}
          rows={rows}
          total={sizes[shown]}
          onMore={() => setLimit(limit * 2)}
        />
      ) : (
        <p className={styles.quiet}>There is nothing to write.</p>
      )}
    </>
  );
}

export function listedRefusal({ row, reasons }: RefusedRow): ListedRow {
  const isSeveral = reasons.length > 1;
  return {
    number: row.number,
    name: reasons.map(({ column }) => column ?? 'The whole row').join(', '),
    details: reasons.map(({ column, message }) => (
      <p key={column ?? ''}>{isSeveral ? `${column}: ${message}` : message}</p>
    )),
  };
}
