import { type Editor, EditorContent, useEditor } from '@tiptap/react';
import clsx from 'clsx';
import { type ReactElement, useEffect, useMemo, useState } from 'react';
import { Button } from '@/components/ui/Button';
import proseStyles from '@/components/ui/Markdown.module.css';
import { EditorFrame } from '../shared/Editor';
import editorStyles from '../shared/Editor.module.css';
import type { InputProps } from '../shared/widget';
import { documentOf, EXTENSIONS, htmlOf } from './document';
import { noticingLosses } from './noticingLosses';
import styles from './RichText.module.css';
import { Toolbar } from './Toolbar';

export function VisualEditor(props: InputProps & { html: string; onLeave: () => void }): ReactElement {
  const { value, onChange, control, placeholder, html, onLeave } = props;
  const [opened] = useState(() => {
    const document = documentOf(html);
    return { value, html, content: document.toJSON(), written: htmlOf(document, html) };
  });

  const [notice, setNotice] = useState<string>();

  /** Undoing every edit gives back the opened value itself, not the editor's spelling of it. */
  function report({ editor }: { editor: Editor }): void {
    const written = htmlOf(editor.state.doc, opened.html);
    onChange(written === opened.written ? opened.value : written);
  }

  const {
    id = '',
    'aria-label': label,
    'aria-describedby': describedBy = '',
    'aria-invalid': isInvalid,
    disabled,
  } = control;
  const editorProps = useMemo(
    () => ({
      attributes: {
        id,
        role: 'textbox',
        class: clsx(proseStyles.prose, editorStyles.page, styles.text),
        'aria-multiline': 'true',
        'aria-label': label,
        'aria-describedby': describedBy,
        'aria-invalid': String(Boolean(isInvalid)),
        'aria-disabled': String(Boolean(disabled)),
        'aria-placeholder': placeholder ?? '',
      },
      ...noticingLosses(setNotice),
    }),
    [id, label, describedBy, isInvalid, disabled, placeholder],
  );

  const editor = useEditor({
    extensions: EXTENSIONS,
    content: opened.content,
    autofocus: control.autoFocus ?? false,
    editorProps,
    onUpdate: report,
  });
  useEffect(() => editor.setEditable(!disabled, false), [editor, disabled]);

  const tools = (
    <>
      <Toolbar editor={editor} label={label} disabled={disabled} />
      <Button
        variant="quiet"
        size="small"
        className={editorStyles.end}
        aria-pressed={false}
        onClick={onLeave}
      >
        Source
      </Button>
    </>
  );
  return (
    <EditorFrame tools={tools}>
      <EditorContent editor={editor} />
      {notice && (
        <p className={styles.notice} role="status">
          {notice}
        </p>
      )}
    </EditorFrame>
  );
}
