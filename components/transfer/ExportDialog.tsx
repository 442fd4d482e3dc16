import { Download } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { FailureNotice } from '@/components/feedback/FailureNotice';
import { useToasts } from '@/components/feedback/Toasts';
import { ProgressBar } from '@/components/jobs/ProgressBar';
import { useApi } from '@/components/state/Api';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { download } from '@/components/ui/download';
import { Notice } from '@/components/ui/Notice';
import { findExportColumn } from '@/lib/features/transfer/export/columns';
import { type Exported, exportFile } from '@/lib/features/transfer/export/exportFile';
import { type FileFormat, FORMAT_NAMES, FORMATS } from '@/lib/features/transfer/formats';
import { hidesDrafts } from '@/lib/operations/listSource';
import { counted } from '@/lib/values/counted';
import { Choices } from './Choices';
import { ColumnChoice } from './ColumnChoice';
import styles from './Transfer.module.css';
import { useCancellableRead } from './useCancellableRead';
import { type TableSnapshot, useExtent } from './useExtent';

const FORMAT_OPTIONS = FORMAT_NAMES.map((value) => ({ value, label: FORMATS[value].label }));

export function ExportDialog({
  table,
  onClose,
}: {
  table: TableSnapshot;
  onClose: () => void;
}): ReactElement {
  const { host, model } = useApi();
  const toasts = useToasts();
  const { collection, view } = table;
  const { extent, choice } = useExtent(table, { canWiden: true });
  const reading = useCancellableRead<Exported>(table);
  const [format, setFormat] = useState<FileFormat>('csv');
  // With the key, the file can be imported again.
  const [names, setNames] = useState([...new Set([...collection.key, ...view.columns])]);
  const columns = names.flatMap((name) => findExportColumn(model, collection, name) ?? []);

  function save({ file, rows }: Exported): void {
    download(file.name, file);
    toasts.done(`Exported ${counted(rows, 'row')}`);
    onClose();
  }

  async function start(): Promise<void> {
    const exported = await reading.start((context, onProgress) =>
      exportFile(context, { extent, columns, format, onProgress }),
    );
    if (exported?.gaps.length === 0) save(exported);
  }

  const { result: incomplete, isPending } = reading;
  const actions = (
    <>
      <Button onClick={isPending ? reading.reset : onClose}>Cancel</Button>
      {incomplete && <Button onClick={() => save(incomplete)}>Save it as it is</Button>}
      <Button
        variant="primary"
        icon={Download}
        disabled={columns.length === 0}
        aria-busy={isPending}
        onClick={() => isPending || start()}
      >
        Export
      </Button>
    </>
  );
  return (
    <Dialog title={`Export ${collection.name.toLowerCase()}`} actions={actions} onClose={onClose}>
      <div className={styles.stack} inert={isPending}>
        {choice}
        <Choices legend="Format" inline options={FORMAT_OPTIONS} value={format} onChange={setFormat} />
        <ColumnChoice collection={collection} shown={view.columns} names={names} onChange={setNames} />
      </div>
      {hidesDrafts(model, collection, extent.view) && (
        <Notice tone="warning">Drafts are not exported: this API lists one status at a time.</Notice>
      )}
      {isPending && <ProgressBar label="Reading the rows…" progress={reading.progress} />}
      {reading.error !== undefined && (
        <FailureNotice error={reading.error} hostId={host.id}>
          <p>The export stopped, and no file was saved.</p>
        </FailureNotice>
      )}
      {incomplete && (
        <Notice tone="warning">
          <p>
            <strong>The export is incomplete.</strong> {incomplete.gaps.join(' ')}
          </p>
        </Notice>
      )}
    </Dialog>
  );
}
