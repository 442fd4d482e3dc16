import { WandSparkles } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '@/components/ui/Button';
import type { Value } from '@/lib/values/json';
import { formatJson } from '@/lib/values/jsonText';
import { textOf } from '@/lib/values/textOf';
import { isUnparsed } from '@/lib/values/unparsed';
import type { ValueType } from '@/lib/values/valueType';
import { useTypedText } from '../shared/useTypedText';
import type { InputProps } from '../shared/widget';
import { Highlighted } from './Highlighted';
import styles from './Json.module.css';

/** A see-through textarea over a coloured copy of its text, which also gives it its height. */
export function JsonInput(props: InputProps): ReactElement {
  const { control, placeholder, value } = props;
  const [text, setText] = useTypedText(props, editableText);
  return (
    <div className={styles.editor}>
      <div className={styles.scroller}>
        <div className={styles.layers}>
          <pre aria-hidden>
            <Highlighted text={`${text}\n`} />
          </pre>
          <textarea
            {...control}
            rows={1}
            spellCheck={false}
            value={text}
            placeholder={placeholder}
            onChange={(event) => setText(event.target.value)}
          />
        </div>
      </div>
      <IconButton
        size="small"
        icon={WandSparkles}
        label={`Format ${control['aria-label']}`}
        disabled={control.disabled || text === '' || isUnparsed(value)}
        onClick={() => setText(formatJson(text))}
      />
    </div>
  );
}

/** JSON that travels in a string is shown as it is, since its spacing is part of the value. */
function editableText(value: Value | undefined, type: ValueType): string {
  const text = textOf(value, type);
  return typeof value === 'string' || isUnparsed(value) ? text : formatJson(text);
}
