import { FileUp } from 'lucide-react';
import { type DragEvent, type ReactElement, useState } from 'react';
import { FailureNotice } from '@/components/feedback/FailureNotice';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { FileButton } from '@/components/ui/FileButton';
import { Labelled } from '@/components/ui/Labelled';
import { Spinner } from '@/components/ui/Spinner';
import { TextArea } from '@/components/ui/TextInput';
import { headerNamesOf } from '@/lib/features/transfer/import/importFields';
import { failureOf } from '@/lib/values/failure';
import { DryRunDialog, type Upload } from './DryRunDialog';
import { EncodingChoice } from './EncodingChoice';
import { readInWorker } from './readInWorker';
import styles from './Transfer.module.css';
import { useCancellableRead } from './useCancellableRead';
import type { TableSnapshot } from './useExtent';

const ACCEPTED = '.csv,.tsv,.tab,.txt,.json,.ndjson,.jsonl,.xlsx';

/** Takes a file or pasted rows, and then shows their dry run. */
export function ImportDialog({
  table,
  onClose,
}: {
  table: TableSnapshot;
  onClose: () => void;
}): ReactElement {
  const reading = useCancellableRead<Upload>(table);
  const [pasted, setPasted] = useState('');
  const [isOver, setIsOver] = useState(false);
  const [chosen, setChosen] = useState<File>();
  const { collection } = table;
  const { message, line } = failureOf(reading.error);

  function open(file: File, encoding?: string): void {
    setChosen(file);
    const request = { file, encoding, fieldNames: headerNamesOf(collection) };
    reading.start(async (_site, _onProgress, signal) => ({
      name: file.name,
      sheet: await readInWorker(request, signal),
    }));
  }

  function onDrag(event: DragEvent): void {
    event.preventDefault();
    setIsOver(event.type === 'dragover');
    const [file] = event.type === 'drop' ? event.dataTransfer.files : [];
    if (file) open(file);
  }

  if (reading.result)
    return <DryRunDialog table={table} upload={reading.result} onBack={reading.reset} onClose={onClose} />;
  const actions = (
    <>
      <Button onClick={reading.isPending ? reading.reset : onClose}>Cancel</Button>
      <Button
        variant="primary"
        disabled={pasted.trim() === ''}
        onClick={() => open(new File([pasted], 'pasted rows'))}
      >
        Check the rows
      </Button>
    </>
  );
  return (
    <Dialog title={`Import ${collection.name.toLowerCase()}`} wide actions={actions} onClose={onClose}>
      <p className={styles.quiet}>
        A row whose key exists updates that record, and any other makes a new one. You see every change first.
      </p>
      <section
        className={styles.drop}
        aria-label="File"
        data-over={isOver}
        onDragOver={onDrag}
        onDragLeave={onDrag}
        onDrop={onDrag}
      >
        <FileUp size={24} strokeWidth={1.5} aria-hidden />
        {reading.isPending ? (
          <Spinner label="Reading the file…" />
        ) : (
          <span>Drop a CSV, TSV, JSON, NDJSON or Excel file</span>
        )}
        <FileButton accept={ACCEPTED} onPick={(file) => open(file)}>
          Choose a file
        </FileButton>
      </section>
      {chosen && line !== undefined ? (
        <EncodingChoice
          file={chosen}
          failure={{ message, line }}
          onChoose={(encoding) => open(chosen, encoding)}
        />
      ) : (
        reading.error !== undefined && <FailureNotice error={reading.error} />
      )}
      <Labelled label="Or paste from a spreadsheet" hint="Include the row of headings.">
        {(control) => (
          <TextArea
            {...control}
            rows={5}
            wrap="off"
            value={pasted}
            onChange={({ target }) => setPasted(target.value)}
          />
        )}
      </Labelled>
    </Dialog>
  );
}
