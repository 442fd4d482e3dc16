import { X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { IconButton } from '@/components/ui/Button';
import { excerpt } from '@/lib/values/excerpt';
import { textOf } from '@/lib/values/textOf';
import { TextCell, TextView } from '../shared/TextShow';
import type { InputProps, ValueProps, Widget } from '../shared/widget';
import { DropZone } from './DropZone';
import { FileCard } from './FileCard';

export const widget: Widget<'file'> = {
  name: 'File',
  Cell: TextCell,
  View: FileView,
  Input: FileInput,
  Filter: FileInput,
  width: 180,
};

function FileView({ type, value }: ValueProps): ReactElement {
  return value instanceof Blob ? (
    <FileCard file={value} name={textOf(value, type)} />
  ) : (
    <TextView type={type} value={value} />
  );
}

function FileInput({
  type,
  value,
  onChange,
  initial,
  blank,
  placeholder,
  control,
}: InputProps): ReactElement {
  // The zone and the card replace each other, and each hands the focus on.
  const [isUsed, setIsUsed] = useState(false);
  const name = excerpt(textOf(value, type));

  function change(edited: InputProps['value']): void {
    setIsUsed(true);
    onChange(edited);
  }

  if (!(value instanceof Blob)) {
    return (
      <DropZone
        control={{ ...control, autoFocus: control.autoFocus || isUsed }}
        note={name || placeholder}
        onFiles={([file]) => change(file)}
      />
    );
  }
  return (
    <FileCard file={value} name={name}>
      <IconButton
        size="small"
        icon={X}
        label={`Remove ${name}`}
        aria-describedby={control['aria-describedby']}
        autoFocus={isUsed}
        disabled={control.disabled}
        // Cancelling an upload must not clear the file that the record has.
        onClick={() => change(initial instanceof Blob ? blank : initial)}
      />
    </FileCard>
  );
}
