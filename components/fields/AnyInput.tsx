import type { ReactElement } from 'react';
import { KeyPicker } from './KeyPicker';
import { widgetOf } from './registry';
import type { InputProps } from './shared/widget';

/** The input for a type: its kind's own, or a picker where it holds a record's key. */
export function AnyInput(props: InputProps): ReactElement {
  const { Input } = widgetOf(props.type.kind);
  const keyOf = 'scalar' in props.type ? props.type.keyOf : undefined;
  return keyOf ? <KeyPicker {...props} keyOf={keyOf} Typed={Input} /> : <Input {...props} />;
}
