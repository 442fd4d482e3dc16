import { type ReactElement, useMemo, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { isSameValue, type Value } from '@/lib/values/json';
import { textOf } from '@/lib/values/textOf';
import { EditorFrame, SourceArea } from '../shared/Editor';
import editorStyles from '../shared/Editor.module.css';
import type { InputProps } from '../shared/widget';
import { canRoundTrip } from './document';
import styles from './RichText.module.css';
import { SafeHtml } from './SafeHtml';
import { VisualEditor } from './VisualEditor';

/** Rich text where the editor would lose nothing, and its source where it would. */
export default function RichTextInput(props: InputProps): ReactElement {
  const { type, value, onChange } = props;
  const html = textOf(value, type);
  const [known, setKnown] = useState<Value | undefined>(value);
  const [isSource, setIsSource] = useState(() => !canRoundTrip(html));
  const [openings, setOpenings] = useState(0);

  // A value from outside, as by a revert, is opened afresh.
  if (!isSameValue(known, value)) {
    setKnown(value);
    setIsSource(!canRoundTrip(html));
    setOpenings(openings + 1);
  }

  function change(edited: Value | undefined): void {
    setKnown(edited);
    onChange(edited);
  }

  const input = { ...props, onChange: change };
  return isSource ? (
    <SourceEditor {...input} html={html} onLeave={() => setIsSource(false)} />
  ) : (
    <VisualEditor key={openings} {...input} html={html} onLeave={() => setIsSource(true)} />
  );
}

function SourceEditor({
  html,
  onLeave,
  ...props
}: InputProps & { html: string; onLeave: () => void }): ReactElement {
  const [isPreview, setIsPreview] = useState(false);
  const isEditable = useMemo(() => canRoundTrip(html), [html]);
  const tools = (
    <>
      <Button variant="quiet" size="small" aria-pressed={isPreview} onClick={() => setIsPreview(!isPreview)}>
        Preview
      </Button>
      <Button
        variant="quiet"
        size="small"
        className={editorStyles.end}
        aria-pressed
        disabled={!isEditable}
        onClick={onLeave}
      >
        Source
      </Button>
    </>
  );
  return (
    <EditorFrame tools={tools}>
      <SourceArea {...props} hidden={isPreview} />
      {isPreview && (
        <section className={editorStyles.page} aria-label={`Preview of ${props.control['aria-label']}`}>
          <SafeHtml html={html} />
        </section>
      )}
      {!isEditable && (
        <p className={styles.notice} role="status">
          Shown as source, because the rich text editor would lose some of this markup.
        </p>
      )}
    </EditorFrame>
  );
}
