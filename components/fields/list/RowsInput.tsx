import { Plus } from 'lucide-react';
import { type ReactElement, useRef, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { SortableList } from '@/components/ui/SortableList';
import { itemsOf, startOf } from '@/lib/values/formValues';
import type { Value } from '@/lib/values/json';
import { DropZone } from '../file/DropZone';
import { Group, GroupFooter } from '../shared/Group';
import type { InputProps } from '../shared/widget';
import styles from './List.module.css';
import { itemLabel, RowInput } from './RowInput';
import { type ListItem, newRow, useRows } from './useRows';

/** A list of thousands would freeze the form, so the rest wait for a click. */
const ROWS_AT_FIRST = 50;

/** A list as one input for each item. */
export function RowsInput(props: InputProps<'list'>): ReactElement {
  const { type, value, onChange, placeholder, control, problems } = props;
  const group = useRef<HTMLFieldSetElement>(null);
  const [rows, setRows] = useRows(itemsOf(value), onChange);
  const [isWhole, setIsWhole] = useState(false);
  const [addedId, setAddedId] = useState<string>();

  const hasLateProblem = problems.some(({ path }) => Number(path[0]) >= ROWS_AT_FIRST);
  const shown = isWhole || hasLateProblem ? rows : rows.slice(0, ROWS_AT_FIRST);

  function add(values: Value[]): void {
    const added = values.map((item) => newRow(item));
    setRows([...rows, ...added]);
    setAddedId(added[0]?.id);
    setIsWhole(true);
  }

  function remove(row: ListItem): void {
    setRows(rows.filter((each) => each !== row));
    group.current?.focus();
  }

  return (
    <Group ref={group} control={control}>
      {rows.length > 0 && (
        <SortableList
          className={styles.rows}
          items={shown}
          idOf={(row) => row.id}
          labelOf={(_row, index) => itemLabel(control, index)}
          disabled={control.disabled}
          onReorder={(reordered) => setRows([...reordered, ...rows.slice(shown.length)])}
        >
          {(row, index) => (
            <RowInput
              list={props}
              row={row}
              index={index}
              autoFocus={row.id === addedId}
              onChange={(edited) => setRows(rows.with(index, { ...row, value: edited }))}
              onRemove={() => remove(row)}
            />
          )}
        </SortableList>
      )}
      {type.item.kind === 'file' ? (
        <DropZone
          multiple
          control={{ 'aria-label': `Add to ${control['aria-label']}`, disabled: control.disabled }}
          note={placeholder}
          onFiles={add}
        />
      ) : (
        <GroupFooter note={placeholder}>
          <Button
            size="small"
            icon={Plus}
            aria-label={`Add item to ${control['aria-label']}`}
            onClick={() => add([startOf(type.item)])}
          >
            Add item
          </Button>
        </GroupFooter>
      )}
      {shown.length < rows.length && (
        <Button variant="link" onClick={() => setIsWhole(true)}>
          Show all {rows.length} items
        </Button>
      )}
    </Group>
  );
}
