import type { ReactElement } from 'react';
import { TextArea } from '@/components/ui/TextInput';
import styles from '../shared/Input.module.css';
import { LineInput } from '../shared/LineInput';
import { TextCell, TextView } from '../shared/TextShow';
import { useTypedText } from '../shared/useTypedText';
import type { InputProps, Widget } from '../shared/widget';

export const widget: Widget<'longText'> = {
  name: 'Long text',
  Cell: TextCell,
  View: TextView,
  Input: LongTextInput,
  Filter: LineInput,
  width: 260,
  isInline: true,
};

function LongTextInput(props: InputProps): ReactElement {
  const [text, setText] = useTypedText(props);
  return (
    <TextArea
      {...props.control}
      className={styles.growing}
      rows={4}
      value={text}
      placeholder={props.placeholder}
      onChange={(event) => setText(event.target.value)}
    />
  );
}
