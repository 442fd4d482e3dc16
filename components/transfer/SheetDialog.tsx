import { FileUp } from 'lucide-react';
import { type DragEvent, type ReactElement, useEffect, useEffectEvent, useState } from 'react';
import { FailureNotice } from '@/components/feedback/FailureNotice';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { FileButton } from '@/components/ui/FileButton';
import { Labelled } from '@/components/ui/Labelled';
import { Spinner } from '@/components/ui/Spinner';
import { TextArea } from '@/components/ui/TextInput';
import { useCancellable } from '@/components/ui/useCancellable';
import type { Sheet } from '@/lib/features/transfer/read/sheet';
import { failureOf } from '@/lib/values/failure';
import { EncodingChoice } from './EncodingChoice';
import { readInWorker } from './readInWorker';
import styles from './Transfer.module.css';

const ACCEPTED = '.csv,.tsv,.tab,.txt,.json,.ndjson,.jsonl,.xlsx';

export interface Upload {
  name: string;
  sheet: Sheet;
}

interface Props {
  title: string;
  /** What will be done with the rows. */
  text: string;
  /** The names by which a header can be told from a title. */
  fieldNames: string[];
  onClose: () => void;
  children: (upload: Upload, onBack: () => void) => ReactElement;
}

/** Takes a file or pasted rows, and then shows its children in its place. */
export function SheetDialog({ title, text, fieldNames, onClose, children }: Props): ReactElement {
  const [upload, setUpload] = useState<Upload>();
  const reading = useCancellable(
    async (signal, request: { file: File; encoding?: string }) => ({
      name: request.file.name,
      sheet: await readInWorker({ ...request, fieldNames }, signal),
    }),
    { onSuccess: setUpload },
  );
  const leave = useEffectEvent(reading.cancel);
  useEffect(() => () => leave(), []);
  const [pasted, setPasted] = useState('');
  const [isOver, setIsOver] = useState(false);
  const [chosen, setChosen] = useState<File>();
  const { message, line } = failureOf(reading.error);

  function open(file: File, encoding?: string): void {
    setChosen(file);
    reading.cancel();
    reading.start({ file, encoding });
  }

  function onDrag(event: DragEvent): void {
    event.preventDefault();
    setIsOver(event.type === 'dragover');
    const [file] = event.type === 'drop' ? event.dataTransfer.files : [];
    if (file) open(file);
  }

  if (upload) return children(upload, () => setUpload(undefined));
  const actions = (
    <>
      <Button onClick={reading.isPending ? reading.cancel : onClose}>Cancel</Button>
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
    <Dialog title={title} wide actions={actions} onClose={onClose}>
      <p className={styles.quiet}>{text}</p>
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
