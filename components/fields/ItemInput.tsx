import { type ReactElement, useId } from 'react';
import { noticeOf } from '@/lib/values/noticeOf';
import { isTextKind } from '@/lib/values/parseText';
import { errorOf } from '@/lib/values/placeProblems';
import { AnyInput } from './AnyInput';
import styles from './Field.module.css';
import { widgetOf } from './registry';
import { useFields } from './shared/FieldsProvider';
import type { InputProps } from './shared/widget';
import { useShownType } from './useShownType';

/** An input with no label of its own, such as a list's item, and what there is to say about its value. */
export function ItemInput(props: InputProps & { isFilter?: boolean }): ReactElement {
  const { isFilter, ...input } = props;
  const messageId = useId();
  const { types } = useFields();
  const shown = useShownType(input.type, input.value, input.initial);
  // With no menu to switch it back, a guessed widget must not refuse what the type allows.
  const type = !isFilter && isTextKind(shown.kind) ? shown : input.type;
  const Input = isFilter ? widgetOf(type.kind).Filter : AnyInput;
  const error = errorOf(input.value, input.type, input.problems, types);
  const message = error ?? noticeOf(input.value, type);
  const control = {
    ...input.control,
    'aria-invalid': error !== undefined,
    'aria-describedby': message && messageId,
  };

  return (
    <div className={styles.item}>
      <Input {...input} type={type} control={control} />
      {message && (
        <p id={messageId} className={error ? styles.error : styles.notice} role={error ? 'alert' : 'status'}>
          {message}
        </p>
      )}
    </div>
  );
}
