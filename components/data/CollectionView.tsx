import { Plus, TextCursorInput } from 'lucide-react';
import { type ReactElement, type ReactNode, useMemo } from 'react';
import { InferredButton } from '@/components/corrections/InferredButton';
import { WriteProblems } from '@/components/editing/WriteProblems';
import { useAsk } from '@/components/feedback/Prompts';
import { useToasts } from '@/components/feedback/Toasts';
import { UnfinishedJobs } from '@/components/jobs/UnfinishedJobs';
import { TableLanguage } from '@/components/languages/useLanguages';
import { useShortcut } from '@/components/shortcuts/useShortcut';
import { StagedBar } from '@/components/staging/StagedBar';
import { useApi } from '@/components/state/Api';
import { useLayout } from '@/components/state/useLayout';
import { Table } from '@/components/table/Table';
import { useGrid } from '@/components/table/useGrid';
import { useRows } from '@/components/table/useRows';
import { useSelection } from '@/components/table/useSelection';
import { TransferButtons } from '@/components/transfer/TransferButtons';
import { useCopyRows } from '@/components/transfer/useCopyRows';
import type { TableSnapshot } from '@/components/transfer/useExtent';
import { Button } from '@/components/ui/Button';
import { onDemand } from '@/components/ui/onDemand';
import { PageHeader } from '@/components/ui/Page';
import { Placeholder } from '@/components/ui/Placeholder';
import { samplesOf } from '@/lib/features/table/samples';
import type { ViewState } from '@/lib/features/table/viewState';
import type { Sheet } from '@/lib/features/transfer/read/sheet';
import { findField } from '@/lib/model/lookup';
import type { Collection } from '@/lib/model/types';
import { missingArguments, variantOfView } from '@/lib/operations/listSource';
import type { Sort } from '@/lib/operations/view';
import { counted, grouped } from '@/lib/values/counted';
import { digitsOf } from '@/lib/values/json';
import { columnsOf } from './columnsOf';
import styles from './Data.module.css';
import { ListArguments } from './ListArguments';
import { TableFooter } from './TableFooter';
import { DraftsNotice, NoRows, TableNotices } from './TableNotices';
import { Toolbar } from './Toolbar';
import { useOpenRecord } from './useOpenRecord';
import { useReordering } from './useReordering';
import { type ChangeView, useViewState } from './useViewState';

const Summary = onDemand(() => import('@/components/summary/Summary'));

export function CollectionView({ collection }: { collection: Collection }): ReactElement {
  const [view, change] = useViewState(collection);
  // A link to one record needs no list, and so none of the list's arguments.
  if (missingArguments(collection, view).length === 0 || view.record)
    return <Browser {...{ collection, view, change }} />;
  return (
    <>
      <PageHeader title={collection.name}>
        <InferredButton collection={collection} />
      </PageHeader>
      <Placeholder
        icon={TextCursorInput}
        title={`Which ${collection.name.toLowerCase()}?`}
        text="The API lists them only for given values."
      >
        <ListArguments
          collection={collection}
          given={view.arguments}
          onApply={(values) => change({ arguments: values })}
        />
      </Placeholder>
    </>
  );
}

function Browser({
  collection,
  view,
  change,
}: {
  collection: Collection;
  view: ViewState;
  change: ChangeView;
}): ReactElement {
  const { host, model } = useApi();
  const ask = useAsk();
  const toasts = useToasts();
  const copyRows = useCopyRows();
  const [layout, arrange] = useLayout(collection.id);
  const chosen = (view.columns ?? layout.columns)?.join();
  const columns = useMemo(
    () => columnsOf(model, collection, chosen?.split(','), view.language),
    [model, collection, chosen, view.language],
  );
  const names = columns.map(({ name }) => name);
  const sort = view.sort.length > 0 ? view.sort : defaultSortOf(collection);

  const loaded = useRows(collection, {
    ...view,
    sort,
    columns: [...names, ...sort.map(({ field }) => field)],
  });
  const { rows, move, writing } = useReordering(collection, loaded, sort, variantOfView(collection, view));
  const selection = useSelection(collection, rows);
  const grid = useGrid(collection, variantOfView(collection, view), rows, columns);
  const record = useOpenRecord(collection, rows, view, change);
  const total = rows.state.slots[0]?.total ?? null;
  const failures = [
    ...new Map(
      rows.state.slots.flatMap((slot) => slot.failedColumns).map((failure) => [failure.field, failure]),
    ).values(),
  ];

  const create = collection.create && !host.readOnly ? () => change({ record: { key: null } }) : undefined;
  useShortcut('create', create);
  const createButton: ReactNode = create && (
    <Button variant="primary" icon={Plus} onClick={create}>
      New {collection.singularName.toLowerCase()}
    </Button>
  );

  // The texts of a language come and go with the switcher, so they are not kept.
  const isKept = (name: string): boolean =>
    !columns.some((one) => one.name === name && one.derived?.translation);

  function setColumns(shown: string[] | undefined): void {
    const next = shown?.filter(isKept);
    arrange({ columns: next });
    change({ columns: next }, { replace: true });
  }

  const table = (): TableSnapshot => ({
    collection,
    view: { ...view, sort, columns: names },
    selected: selection.rows,
    samples: samplesOf(rows.held()),
  });

  function offerNewRecords(sheet: Sheet): void {
    if (!collection.create) {
      toasts.warn(
        `Left out ${counted(sheet.rows.length, 'row')} past the end, as the API cannot create records.`,
      );
      return;
    }
    const upload = { name: 'the rows pasted past the end', sheet };
    import('@/components/transfer/DryRunDialog').then(
      ({ DryRunDialog }) =>
        ask<void>((close) => <DryRunDialog table={table()} upload={upload} onBack={close} onClose={close} />),
      toasts.fail,
    );
  }

  return (
    <div className={styles.split}>
      <div className={styles.browser}>
        <PageHeader title={collection.name} detail={total !== null && grouped(digitsOf(total))}>
          <InferredButton collection={collection} />
          <TransferButtons collection={collection} selectedCount={selection.rows.length} table={table} />
          {createButton}
        </PageHeader>
        <Toolbar
          {...{ collection, view, rows, change }}
          columns={names}
          keptColumns={names.filter(isKept)}
          onColumns={setColumns}
        />
        <TableNotices rows={rows} failures={failures}>
          <DraftsNotice collection={collection} view={view} />
          <WriteProblems writing={writing} />
          <UnfinishedJobs collectionId={collection.id} />
        </TableNotices>
        {view.summary && (
          <Summary
            collection={collection}
            view={{ ...view, columns: names }}
            question={view.summary}
            onAsk={(summary) => change({ summary }, { replace: true })}
            onFilter={(filter) => change({ filters: [...view.filters, filter] })}
          />
        )}
        <Table
          {...{ grid, sort, failures, selection }}
          openIndex={record.index}
          onOpen={record.enter}
          onNewRows={offerNewRecords}
          onSort={(next) => change({ sort: next })}
          onColumns={setColumns}
          onCopyRows={() => copyRows(selection.rows, columns)}
          onMove={move}
        />
        {rows.count === 0 && <NoRows {...{ collection, rows, view, change, createButton }} />}
        <StagedBar collection={collection} hasShortcut={!view.record} />
        <TableFooter grid={grid} selected={selection.rows} />
      </div>
      <TableLanguage value={view.language}>{record.panel}</TableLanguage>
    </div>
  );
}

function defaultSortOf(collection: Collection): Sort[] {
  const field = findField(collection, collection.positionField ?? '');
  return field?.sortable ? [{ field: field.name, direction: 'ascending' }] : [];
}
