import type { ReactElement } from 'react';
import { Badge } from '@/components/ui/Badge';
import { Dropdown, MultiDropdown } from '@/components/ui/Dropdown';
import { itemsOf } from '@/lib/values/formValues';
import { textOf } from '@/lib/values/textOf';
import type { EnumValue } from '@/lib/values/valueType';
import { choiceProps, clearerOf } from '../shared/choice';
import { useFields } from '../shared/FieldsProvider';
import type { InputProps, ShowProps, TypeOf, Widget } from '../shared/widget';
import { optionsOf, toneOf } from './members';

export const widget: Widget<'enum'> = {
  name: 'Choice',
  Cell: EnumBadge,
  View: EnumBadge,
  Input: EnumInput,
  Filter: EnumInput,
  width: 130,
  isInline: true,
  isShort: true,
};

function useMembers({ name }: TypeOf<'enum'>): EnumValue[] {
  return useFields().types.enums[name] ?? [];
}

function EnumBadge({ type, value }: ShowProps<'enum'>): ReactElement {
  const members = useMembers(type);
  const name = textOf(value, type);
  return (
    <Badge tone={toneOf(name, members)} title={name}>
      {optionsOf(members).find((option) => option.value === name)?.label ?? name}
    </Badge>
  );
}

function EnumInput(props: InputProps<'enum'>): ReactElement {
  const { type, value, onChange } = props;
  const options = optionsOf(useMembers(type));
  return (
    <Dropdown
      {...choiceProps(props)}
      options={options}
      value={textOf(value, type) || null}
      onChange={onChange}
      onClear={clearerOf(props)}
    />
  );
}

export function EnumListInput(props: InputProps & { item: TypeOf<'enum'> }): ReactElement {
  const { item, value, onChange } = props;
  const options = optionsOf(useMembers(item));
  const names = itemsOf(value).map((each) => textOf(each, item));
  return (
    <MultiDropdown {...choiceProps(props)} isSortable options={options} values={names} onChange={onChange} />
  );
}
