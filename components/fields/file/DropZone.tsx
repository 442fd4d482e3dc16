import clsx from 'clsx';
import {
  type ChangeEvent,
  type DragEvent,
  type MouseEvent,
  type ReactElement,
  useEffect,
  useRef,
  useState,
} from 'react';
import { useFields } from '../shared/FieldsProvider';
import type { Control } from '../shared/widget';
import styles from './File.module.css';

interface Props {
  control: Control;
  multiple?: boolean;
  /** What the field holds while it has no file. */
  note?: string;
  onFiles: (files: File[]) => void;
}

/** Takes files that are picked, dropped, or pasted while it has the focus or the pointer. */
export function DropZone({ control, multiple, note, onFiles }: Props): ReactElement {
  const { onPickFile } = useFields();
  const input = useRef<HTMLInputElement>(null);
  const [isOver, setIsOver] = useState(false);
  const [refusal, setRefusal] = useState<string>();

  function take(list: FileList | null | undefined): void {
    const files = [...(list ?? [])];
    if (control.disabled || files.length === 0) return;
    const isTooMany = !multiple && files.length > 1;
    setRefusal(isTooMany ? `This takes one file, not ${files.length}.` : undefined);
    if (!isTooMany) onFiles(files);
  }

  // A paste goes to the document, not to a file input, even a focused one.
  useEffect(() => {
    function paste(event: ClipboardEvent): void {
      const target =
        document.querySelector('input[type="file"]:focus') ??
        document.querySelector('input[type="file"]:hover');
      if (target !== input.current || !event.clipboardData?.files.length) return;
      event.preventDefault();
      take(event.clipboardData.files);
    }
    document.addEventListener('paste', paste);
    return () => document.removeEventListener('paste', paste);
  });

  function pick(event: ChangeEvent<HTMLInputElement>): void {
    take(event.target.files);
    // Or the same file could not be picked twice running.
    event.target.value = '';
  }

  function divertPicker(event: MouseEvent): void {
    if (!onPickFile) return;
    event.preventDefault();
    onPickFile();
  }

  function drop(event: DragEvent): void {
    event.preventDefault();
    setIsOver(false);
    take(event.dataTransfer.files);
  }

  return (
    <div className={clsx(styles.zone, isOver && styles.over)}>
      <input
        {...control}
        ref={input}
        type="file"
        title=""
        multiple={multiple}
        onChange={pick}
        onClick={divertPicker}
        onDragEnter={() => setIsOver(true)}
        onDragLeave={() => setIsOver(false)}
        onDrop={drop}
      />
      <span>
        Drop {multiple ? 'files' : 'a file'}, paste, or <span className={styles.browse}>browse</span>
      </span>
      {refusal ? <small role="alert">{refusal}</small> : note && <small>{note}</small>}
    </div>
  );
}
