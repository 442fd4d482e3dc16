import { type ChangeEvent, type ReactElement, useRef } from 'react';
import { Button, type ButtonProps } from './Button';

interface Props extends ButtonProps {
  accept?: string;
  picks?: 'file' | 'files' | 'folder';
  onPick: (file: File, ...others: File[]) => void;
}

export function FileButton({ accept, picks = 'file', onPick, ...button }: Props): ReactElement {
  const input = useRef<HTMLInputElement>(null);

  function pick({ target }: ChangeEvent<HTMLInputElement>): void {
    const [file, ...others] = target.files ?? [];
    // Emptied, so that the same file can be picked again once it is mended.
    target.value = '';
    if (file) onPick(file, ...others);
  }

  return (
    <>
      <Button {...button} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        accept={accept}
        multiple={picks !== 'file'}
        {...(picks === 'folder' && { webkitdirectory: '' })}
        hidden
        onChange={pick}
      />
    </>
  );
}
