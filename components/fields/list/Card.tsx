import { ChevronRight, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { useEffect, useRef } from 'react';
import { Badge } from '@/components/ui/Badge';
import { IconButton } from '@/components/ui/Button';
import { SortableHandle, useSortableItem } from '@/components/ui/SortableItem';
import { blockChoiceOf, blockChoicesOf, summaryOf } from '@/lib/values/cards';
import { blankOf, itemsOf, placeholderOf } from '@/lib/values/formValues';
import type { Value } from '@/lib/values/json';
import { isSameValue } from '@/lib/values/json';
import { problemsUnder } from '@/lib/values/placeProblems';
import { useFields } from '../shared/FieldsProvider';
import { useForm } from '../shared/formContext';
import type { InputProps } from '../shared/widget';
import styles from './Cards.module.css';
import { itemLabel } from './RowInput';
import type { ListItem } from './useRows';

interface Props {
  list: InputProps<'list'>;
  row: ListItem;
  index: number;
  /** It has just been added, and takes the focus. */
  isNew: boolean;
  isExpanded: boolean;
  onExpand: (isExpanded: boolean) => void;
  onChange: (value: Value) => void;
  onRemove: () => void;
}

export function Card({
  list,
  row,
  index,
  isNew,
  isExpanded,
  onExpand,
  onChange,
  onRemove,
}: Props): ReactElement {
  const { Item, marksChanges } = useForm();
  const { types } = useFields();
  const { ref, style, isDragging, handle } = useSortableItem(row.id, list.control.disabled);
  const body = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // A menu that added it gives the focus back to its button first.
    if (isNew)
      setTimeout(() => body.current?.querySelector<HTMLElement>('input, textarea, fieldset button')?.focus());
  }, [isNew]);

  const type = list.type.item;
  const label = itemLabel(list.control, index);
  const choice = blockChoiceOf(row.value, blockChoicesOf(type, types));
  return (
    <li ref={ref} style={style} className={styles.card} data-dragging={isDragging || undefined}>
      <div className={styles.heading}>
        <SortableHandle label={label} {...handle} />
        <button
          type="button"
          className={styles.toggle}
          aria-expanded={isExpanded}
          onClick={() => onExpand(!isExpanded)}
        >
          <ChevronRight size={14} aria-hidden />
          <strong>{choice?.label ?? index + 1}</strong>
          <span>{row.value === null ? 'null' : summaryOf(row.value, type, types)}</span>
        </button>
        {marksChanges && !isSameValue(row.value, row.initial) && (
          <Badge tone="warning">{row.initial === undefined ? 'new' : 'changed'}</Badge>
        )}
        <IconButton size="small" icon={X} label={`Remove ${label}`} onClick={onRemove} />
      </div>
      {isExpanded && (
        <div ref={body} className={styles.body}>
          <Item
            type={type}
            value={row.value}
            onChange={(edited) => onChange(edited ?? blankOf(type))}
            initial={row.initial}
            like={row.initial ?? itemsOf(list.like).find((item) => item !== null)}
            blank={blankOf(type)}
            placeholder={placeholderOf(row.value)}
            control={{ 'aria-label': label, disabled: list.control.disabled }}
            place={list.place}
            problems={problemsUnder(list.problems, index)}
          />
        </div>
      )}
    </li>
  );
}
