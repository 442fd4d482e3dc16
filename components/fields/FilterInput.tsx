import type { ReactElement } from 'react';
import type { Value } from '@/lib/values/json';
import type { ValueType } from '@/lib/values/valueType';
import { FieldGrid } from './FieldGrid';
import { ItemInput } from './ItemInput';
import { type Form, FormContext } from './shared/formContext';
import type { InputProps } from './shared/widget';

interface Props {
  type: ValueType;
  /** Undefined while there is no operand. Pass it through `checkValue` before using it. */
  value: Value | undefined;
  onChange: (value: Value | undefined) => void;
  label: string;
  /** The operand is a list of `type`. */
  multiple?: boolean;
  /** A value of the filtered column, whose wire form the operand takes. */
  like?: Value;
  autoFocus?: boolean;
}

const FORM: Form = { Fields: FieldGrid, Item: Operand, marksChanges: false, kinds: {} };

export function FilterInput({
  type,
  value,
  onChange,
  label,
  multiple,
  like,
  autoFocus,
}: Props): ReactElement {
  const operand = { ...type, nullable: false };
  return (
    <FormContext value={FORM}>
      <Operand
        type={multiple ? { kind: 'list', item: operand, nullable: false } : operand}
        value={value}
        onChange={(edited) => onChange(Array.isArray(edited) && edited.length === 0 ? undefined : edited)}
        initial={undefined}
        like={like}
        blank={undefined}
        placeholder={undefined}
        control={{ 'aria-label': label, autoFocus }}
        place=""
        problems={[]}
      />
    </FormContext>
  );
}

function Operand(props: InputProps): ReactElement {
  return <ItemInput {...props} isFilter />;
}
