import type { ReactElement, ReactNode } from 'react';
import styles from './Editor.module.css';
import { useTypedText } from './useTypedText';
import type { InputProps } from './widget';

/** The box around an editor that has tools. */
export function EditorFrame({ tools, children }: { tools: ReactNode; children: ReactNode }): ReactElement {
  return (
    <div className={styles.frame}>
      <div className={styles.tools}>{tools}</div>
      {children}
    </div>
  );
}

/** Markup as text, for an `EditorFrame`. */
export function SourceArea(props: InputProps & { hidden?: boolean }): ReactElement {
  const [text, setText] = useTypedText(props);
  return (
    <textarea
      {...props.control}
      className={styles.source}
      hidden={props.hidden}
      rows={5}
      spellCheck={false}
      value={text}
      placeholder={props.placeholder}
      onChange={(event) => setText(event.target.value)}
    />
  );
}
