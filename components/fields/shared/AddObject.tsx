import { Plus } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { Menu, MenuItem } from '@/components/ui/Menu';
import { blockChoicesOf } from '@/lib/values/cards';
import type { Value } from '@/lib/values/json';
import type { ValueType } from '@/lib/values/valueType';
import { useFields } from './FieldsProvider';

interface Props {
  type: ValueType;
  label: string;
  onAdd: (start: Value) => void;
  children: ReactNode;
}

/** The button that starts an object. For a union it asks which kind. */
export function AddObject({ type, label, onAdd, children }: Props): ReactElement {
  const choices = blockChoicesOf(type, useFields().types);
  const button = (
    <Button
      size="small"
      icon={Plus}
      aria-label={label}
      onClick={choices.length > 0 ? undefined : () => onAdd({})}
    >
      {children}
    </Button>
  );
  if (choices.length === 0) return button;
  return (
    <Menu trigger={button}>
      {choices.map((choice) => (
        <MenuItem key={choice.label} onSelect={() => onAdd(choice.start)}>
          {choice.label}
        </MenuItem>
      ))}
    </Menu>
  );
}
