import { type KeyboardEvent, type ReactElement, useState } from 'react';
import { FailureNotice } from '@/components/feedback/FailureNotice';
import { useToasts } from '@/components/feedback/Toasts';
import { StagedBar, useReview } from '@/components/staging/StagedBar';
import { useApi } from '@/components/state/Api';
import { RangeSummary } from '@/components/table/RangeSummary';
import { Table } from '@/components/table/Table';
import { useGrid } from '@/components/table/useGrid';
import { useSelection } from '@/components/table/useSelection';
import { useCopyRows } from '@/components/transfer/useCopyRows';
import { routes } from '@/lib/features/navigation/routes';
import { parametersOf } from '@/lib/features/table/viewState';
import type { ResultRecords } from '@/lib/features/workbench/result/recordsIn';
import { keyOf } from '@/lib/operations/rows';
import type { Sort } from '@/lib/operations/view';
import { counted } from '@/lib/values/counted';
import styles from './TableView.module.css';
import { useResultRows } from './useResultRows';

interface Props {
  records: ResultRecords;
  /** Gives the list as JSON. */
  readList: () => Promise<string>;
}

/** A result's records in the grid that their collection has, with the same staged edits. */
export function RecordGrid({ records, readList }: Props): ReactElement {
  const { collection } = records;
  const { host } = useApi();
  const toasts = useToasts();
  const copyRows = useCopyRows();
  const review = useReview(collection);
  const [sort, setSort] = useState<Sort[]>([]);
  const [columns, setColumns] = useState(records.columns);
  const rows = useResultRows(records, readList, sort);
  const grid = useGrid(collection, {}, rows, columns);
  const selection = useSelection(collection, rows);

  function open(index: number): void {
    const key = keyOf(collection, rows.at(index) ?? {});
    if (key) location.hash = routes.data(host.id, collection.id, parametersOf({ record: { key } }));
  }

  /** Anywhere else on the page, these keys save the operation. */
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 's' || !(event.ctrlKey || event.metaKey) || grid.staged.size === 0) return;
    event.preventDefault();
    review();
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears the keys of the grid inside it
    <div className={styles.grid} onKeyDown={onKeyDown}>
      {rows.state.activity === 'failed' && <FailureNotice error={rows.state.error} />}
      <Table
        {...{ grid, sort, selection }}
        failures={[]}
        openIndex={undefined}
        onOpen={open}
        onSort={setSort}
        onColumns={(names) => setColumns(names.flatMap((name) => columns.filter((one) => one.name === name)))}
        onCopyRows={() => copyRows(selection.rows, columns)}
        onNewRows={(sheet) =>
          toasts.warn(`Left out ${counted(sheet.rows.length, 'row')} past the end of the result.`)
        }
      />
      <StagedBar collection={collection} hasShortcut={false} />
      <RangeSummary grid={grid} />
    </div>
  );
}
