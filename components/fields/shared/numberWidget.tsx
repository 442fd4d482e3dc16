import clsx from 'clsx';
import type { ReactElement } from 'react';
import { excerpt } from '@/lib/values/excerpt';
import { textOf } from '@/lib/values/textOf';
import inputStyles from './Input.module.css';
import { LineInput } from './LineInput';
import styles from './Show.module.css';
import { FiguresView } from './TextShow';
import type { InputProps, ValueProps } from './widget';

/** What the four kinds of number share. */
export const numberWidget = {
  Cell: NumberCell,
  View: FiguresView,
  Input: NumberInput,
  Filter: NumberInput,
  align: 'end',
  isInline: true,
  isShort: true,
} as const;

function NumberCell({ type, value }: ValueProps): ReactElement {
  const digits = excerpt(textOf(value, type));
  return (
    <span className={clsx(styles.line, styles.figures)} title={digits}>
      {digits}
    </span>
  );
}

/** A text input, because `type="number"` rounds, and hides text that it cannot read. */
function NumberInput(props: InputProps): ReactElement {
  return <LineInput {...props} className={inputStyles.number} />;
}
