import { CircleSlash2, Ellipsis, Eraser, Minus } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '@/components/ui/Button';
import { Menu, MenuChoice, MenuItem, MenuSeparator } from '@/components/ui/Menu';
import { isRequired } from '@/lib/values/check';
import { emptyOf } from '@/lib/values/formValues';
import { humanise } from '@/lib/values/humanise';
import { isSameValue, type Value } from '@/lib/values/json';
import { switchableKinds } from '@/lib/values/kindFor';
import type { InputField, Kind, ScalarKind } from '@/lib/values/valueType';
import { widgetOf } from './registry';

interface Props {
  field: InputField;
  kind: Kind;
  value: Value | undefined;
  disabled: boolean | undefined;
  onChange: (value: Value | undefined) => void;
  onKindChange: ((kind: ScalarKind) => void) | undefined;
}

/** Sets what cannot be typed (null, left out, empty) and switches the widget, as far as the type allows. */
export function FieldMenu({
  field,
  kind,
  value,
  disabled,
  onChange,
  onKindChange,
}: Props): ReactElement | null {
  const empty = emptyOf(field.type);
  const states = [
    { text: 'Set to null', icon: CircleSlash2, value: null, isAllowed: field.type.nullable },
    { text: 'Set to empty', icon: Eraser, value: empty, isAllowed: empty !== undefined },
    { text: 'Leave out', icon: Minus, value: undefined, isAllowed: !isRequired(field) },
  ].filter(({ isAllowed }) => isAllowed);
  const kinds = onKindChange ? switchableKinds(field.type) : [];
  if (states.length + kinds.length === 0) return null;

  const label = `Options for ${field.label ?? humanise(field.name)}`;
  return (
    <Menu align="end" trigger={<IconButton size="small" icon={Ellipsis} label={label} disabled={disabled} />}>
      {states.map((state) => (
        <MenuItem
          key={state.text}
          icon={state.icon}
          disabled={isSameValue(value, state.value)}
          onSelect={() => onChange(state.value)}
        >
          {state.text}
        </MenuItem>
      ))}
      {states.length > 0 && kinds.length > 0 && <MenuSeparator />}
      {kinds.map((other) => (
        <MenuChoice key={other} checked={other === kind} onSelect={() => onKindChange?.(other)}>
          {widgetOf(other).name}
        </MenuChoice>
      ))}
    </Menu>
  );
}
