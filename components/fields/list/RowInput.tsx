import { CircleSlash2, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { IconButton } from '@/components/ui/Button';
import { blankOf, itemsOf, placeholderOf } from '@/lib/values/formValues';
import type { Value } from '@/lib/values/json';
import { problemsUnder } from '@/lib/values/placeProblems';
import { textOf } from '@/lib/values/textOf';
import { FileCard } from '../file/FileCard';
import { useForm } from '../shared/formContext';
import type { Control, InputProps } from '../shared/widget';
import type { ListItem } from './useRows';

interface Props {
  list: InputProps<'list'>;
  row: ListItem;
  index: number;
  autoFocus: boolean;
  onChange: (value: Value) => void;
  onRemove: () => void;
}

export function itemLabel(list: Control, index: number): string {
  return `${list['aria-label']} ${index + 1}`;
}

export function RowInput({ list, row, index, autoFocus, onChange, onRemove }: Props): ReactElement {
  const { Item } = useForm();
  const type = list.type.item;
  const label = itemLabel(list.control, index);
  const problems = problemsUnder(list.problems, index);
  const remove = <IconButton size="small" icon={X} label={`Remove ${label}`} onClick={onRemove} />;

  if (row.value instanceof Blob) {
    return (
      <FileCard file={row.value} name={textOf(row.value, type)} error={problems[0]?.message}>
        {remove}
      </FileCard>
    );
  }
  return (
    <>
      <Item
        type={type}
        value={row.value}
        onChange={(edited) => onChange(edited === undefined ? blankOf(type) : edited)}
        initial={row.initial}
        like={row.initial ?? itemsOf(list.like).find((item) => item !== null)}
        blank={blankOf(type)}
        placeholder={placeholderOf(row.value)}
        control={{ 'aria-label': label, disabled: list.control.disabled, autoFocus }}
        place={list.place}
        problems={problems}
      />
      {type.nullable && (
        <IconButton
          size="small"
          icon={CircleSlash2}
          label={`Set ${label} to null`}
          onClick={() => onChange(null)}
        />
      )}
      {remove}
    </>
  );
}
