import { type ReactElement, useRef } from 'react';
import { isRequired } from '@/lib/values/check';
import { inputObjectOf } from '@/lib/values/inputObjects';
import type { Value } from '@/lib/values/json';
import { isObject } from '@/lib/values/json';
import { isUnparsed } from '@/lib/values/unparsed';
import { JsonInput } from '../json/JsonInput';
import { AddObject } from '../shared/AddObject';
import { useFields } from '../shared/FieldsProvider';
import { useForm } from '../shared/formContext';
import { Group, GroupFooter } from '../shared/Group';
import type { InputProps } from '../shared/widget';
import { OneOfInput } from './OneOfInput';

/** Required objects open unasked only this deep, in case a faulty schema has one require itself. */
const MAX_OPEN_DEPTH = 4;

/** An optional object stays shut until it is asked for, which is also what ends a recursive type. */
export function ObjectInput(props: InputProps<'object'>): ReactElement {
  const { type, value, onChange, initial, like, placeholder, control, place, problems } = props;
  const { Fields } = useForm();
  const group = useRef<HTMLFieldSetElement>(null);
  const input = inputObjectOf(type, value, useFields().types);
  if (!input) return <JsonInput {...props} />;

  const values = isObject(value) && !isUnparsed(value) ? value : undefined;
  // One that may be empty keeps its button, which is the way to send `{}`.
  const mustBeFilled = control['aria-required'] && (input.oneOf || input.fields.some(isRequired));
  const isOpen = values !== undefined || (mustBeFilled && place.split('.').length <= MAX_OPEN_DEPTH);
  const grid = { values: values ?? {}, onChange, initial, like, place, problems, disabled: control.disabled };

  function open(start: Value): void {
    onChange(start);
    group.current?.focus();
  }

  return (
    <Group ref={group} control={control} isBoxed={isOpen}>
      {isOpen && input.oneOf && <OneOfInput {...grid} fields={input.fields} label={control['aria-label']} />}
      {isOpen && !input.oneOf && <Fields {...grid} fields={input.fields} />}
      {!isOpen && (
        <GroupFooter note={placeholder}>
          <AddObject type={type} label={`Fill in ${control['aria-label']}`} onAdd={open}>
            Fill in
          </AddObject>
        </GroupFooter>
      )}
    </Group>
  );
}
