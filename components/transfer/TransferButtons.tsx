import { ArrowRightLeft, Download, Upload } from 'lucide-react';
import type { ReactElement } from 'react';
import { useAsk } from '@/components/feedback/Prompts';
import { useToasts } from '@/components/feedback/Toasts';
import { useApi } from '@/components/state/Api';
import { useHosts } from '@/components/state/useHosts';
import { Button } from '@/components/ui/Button';
import type { Collection } from '@/lib/model/types';
import { grouped } from '@/lib/values/counted';
import styles from './Transfer.module.css';
import type { TableSnapshot } from './useExtent';

interface Props {
  collection: Collection;
  selectedCount: number;
  /** The table as it stands. */
  table: () => TableSnapshot;
}

/** The ways to work on many rows at once. Each dialog is loaded when it is first opened. */
export function TransferButtons({ collection, selectedCount, table }: Props): ReactElement {
  const { host } = useApi();
  const ask = useAsk();
  const toasts = useToasts();
  const hasOtherHosts = useHosts().data?.hosts.some(({ id }) => id !== host.id) ?? false;
  const canWrite = !host.readOnly;
  const canName = canWrite && collection.key.length > 0;

  function openImport(): void {
    import('./ImportDialog').then(
      ({ ImportDialog }) => ask<void>((close) => <ImportDialog table={table()} onClose={close} />),
      toasts.fail,
    );
  }

  function openExport(): void {
    import('./ExportDialog').then(
      ({ ExportDialog }) => ask<void>((close) => <ExportDialog table={table()} onClose={close} />),
      toasts.fail,
    );
  }

  function openCopy(): void {
    import('./CopyDialog').then(
      ({ CopyDialog }) => ask<void>((close) => <CopyDialog table={table()} onClose={close} />),
      toasts.fail,
    );
  }

  function openBulk(): void {
    import('./BulkDialog').then(
      ({ BulkDialog }) => ask<void>((close) => <BulkDialog table={table()} onClose={close} />),
      toasts.fail,
    );
  }

  return (
    <>
      {canName && (collection.update || collection.delete) && (
        <Button onClick={openBulk}>
          {selectedCount > 0 ? `Edit ${grouped(selectedCount)} selected` : 'Edit many'}
        </Button>
      )}
      {hasOtherHosts && (
        <Button icon={ArrowRightLeft} title="Copy to host…" className={styles.shrinking} onClick={openCopy}>
          <span>Copy to host…</span>
        </Button>
      )}
      {canWrite && (collection.create || collection.update) && (
        <Button icon={Upload} title="Import" className={styles.shrinking} onClick={openImport}>
          <span>Import</span>
        </Button>
      )}
      <Button icon={Download} title="Export" className={styles.shrinking} onClick={openExport}>
        <span>Export</span>
      </Button>
    </>
  );
}
