import type { ReactElement } from 'react';
import { onDemand } from '@/components/ui/onDemand';
import { htmlExcerpt } from '@/lib/values/excerpt';
import { textOf } from '@/lib/values/textOf';
import { EditorFrame } from '../shared/Editor';
import editorStyles from '../shared/Editor.module.css';
import { LineInput } from '../shared/LineInput';
import styles from '../shared/Show.module.css';
import type { InputProps, ValueProps, Widget } from '../shared/widget';
import { SafeHtml } from './SafeHtml';

const RichTextInput = onDemand(() => import('./RichTextInput'));

export const widget: Widget<'richText'> = {
  name: 'Rich text',
  Cell: RichTextCell,
  View: RichTextView,
  Input: LazyRichTextInput,
  Filter: LineInput,
  width: 260,
};

function RichTextCell({ type, value }: ValueProps): ReactElement {
  return <span className={styles.line}>{htmlExcerpt(textOf(value, type))}</span>;
}

function RichTextView({ type, value }: ValueProps): ReactElement {
  return <SafeHtml html={textOf(value, type)} />;
}

function LazyRichTextInput(props: InputProps): ReactElement {
  // The text is drawn at once, so the box has its height before the editor has loaded.
  const standIn = (
    <EditorFrame tools={null}>
      <div className={editorStyles.page} aria-busy>
        <RichTextView type={props.type} value={props.value} />
      </div>
    </EditorFrame>
  );
  return <RichTextInput {...props} fallback={standIn} />;
}
