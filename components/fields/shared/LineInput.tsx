import clsx from 'clsx';
import { type ClipboardEvent, type ReactElement, useState } from 'react';
import { TextArea, TextInput } from '@/components/ui/TextInput';
import { withLineFeeds } from '@/lib/values/lineEndings';
import { isTextKind } from '@/lib/values/parseText';
import styles from './Input.module.css';
import { useTypedText } from './useTypedText';
import type { InputProps } from './widget';

/** One line of text. An `<input>` drops line breaks, so a value that has or gains one gets a textarea. */
export function LineInput(props: InputProps & { className?: string; isMasked?: boolean }): ReactElement {
  const { type, control, placeholder, className, isMasked } = props;
  const [text, setText] = useTypedText(props);
  const [breaksFrom, setBreaksFrom] = useState<'value' | 'paste'>();
  if (!breaksFrom && text.includes('\n')) setBreaksFrom('value');

  function keepPastedBreaks(event: ClipboardEvent<HTMLInputElement>): void {
    const pasted = withLineFeeds(event.clipboardData.getData('text/plain'));
    if (!isTextKind(type.kind) || !pasted.trim().includes('\n')) return;
    event.preventDefault();
    const { selectionStart, selectionEnd } = event.currentTarget;
    setBreaksFrom('paste');
    setText(text.slice(0, selectionStart ?? 0) + pasted + text.slice(selectionEnd ?? 0));
  }

  const shared = { ...control, value: text, placeholder };
  return breaksFrom ? (
    <TextArea
      {...shared}
      className={clsx(className, styles.growing, isMasked && styles.masked)}
      autoFocus={control.autoFocus || breaksFrom === 'paste'}
      onChange={(event) => setText(event.target.value)}
    />
  ) : (
    <TextInput
      {...shared}
      {...(isMasked && { type: 'password', autoComplete: 'new-password' })}
      className={className}
      onChange={(event) => setText(event.target.value)}
      onPaste={keepPastedBreaks}
    />
  );
}

export function KeyInput(props: InputProps): ReactElement {
  return <LineInput {...props} className={styles.code} />;
}
