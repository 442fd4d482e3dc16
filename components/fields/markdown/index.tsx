import { type ReactElement, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { Markdown } from '@/components/ui/Markdown';
import { markdownExcerpt } from '@/lib/values/excerpt';
import { textOf } from '@/lib/values/textOf';
import { EditorFrame, SourceArea } from '../shared/Editor';
import editorStyles from '../shared/Editor.module.css';
import { useFields } from '../shared/FieldsProvider';
import { LineInput } from '../shared/LineInput';
import styles from '../shared/Show.module.css';
import type { InputProps, ValueProps, Widget } from '../shared/widget';

export const widget: Widget<'markdown'> = {
  name: 'Markdown',
  Cell: MarkdownCell,
  View: MarkdownView,
  Input: MarkdownInput,
  Filter: LineInput,
  width: 260,
};

function MarkdownCell({ type, value }: ValueProps): ReactElement {
  return <span className={styles.line}>{markdownExcerpt(textOf(value, type))}</span>;
}

function MarkdownView({ type, value }: ValueProps): ReactElement {
  return <Markdown text={textOf(value, type)} base={useFields().endpoint} />;
}

function MarkdownInput(props: InputProps): ReactElement {
  const [isPreview, setIsPreview] = useState(false);
  const tools = (
    <>
      <Button variant="quiet" size="small" aria-pressed={!isPreview} onClick={() => setIsPreview(false)}>
        Write
      </Button>
      <Button variant="quiet" size="small" aria-pressed={isPreview} onClick={() => setIsPreview(true)}>
        Preview
      </Button>
    </>
  );
  return (
    <EditorFrame tools={tools}>
      {/* Hidden rather than removed, which would lose its undo history. */}
      <SourceArea {...props} hidden={isPreview} />
      {isPreview && (
        <section className={editorStyles.page} aria-label={`Preview of ${props.control['aria-label']}`}>
          <MarkdownView type={props.type} value={props.value} />
        </section>
      )}
    </EditorFrame>
  );
}
