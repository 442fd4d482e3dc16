import { arrayMove } from '@dnd-kit/sortable';
import { ChevronsDownUp, ChevronsUpDown } from 'lucide-react';
import type { ReactElement } from 'react';
import { useRef, useState } from 'react';
import { Button } from '@/components/ui/Button';
import { SortableArea } from '@/components/ui/SortableArea';
import { itemsOf } from '@/lib/values/formValues';
import type { Value } from '@/lib/values/json';
import { problemsUnder } from '@/lib/values/placeProblems';
import { AddObject } from '../shared/AddObject';
import { Group, GroupFooter } from '../shared/Group';
import type { InputProps } from '../shared/widget';
import { Card } from './Card';
import styles from './Cards.module.css';
import { itemLabel } from './RowInput';
import type { ListItem } from './useRows';
import { newRow, useRows } from './useRows';

/** A longer list starts collapsed. */
const MAX_EXPANDED = 3;
/** A list of thousands would freeze the form, so the rest wait for a click. */
const CARDS_AT_FIRST = 50;

/** A list of objects, as cards that can be added, collapsed, reordered and removed. */
export function CardsInput(props: InputProps<'list'>): ReactElement {
  const { type, value, onChange, placeholder, control, problems } = props;
  const group = useRef<HTMLFieldSetElement>(null);
  const [rows, setRows] = useRows(itemsOf(value), onChange);
  const [startsExpanded, setStartsExpanded] = useState(rows.length <= MAX_EXPANDED);
  const [expanded, setExpanded] = useState<Record<string, boolean>>({});
  const [isWhole, setIsWhole] = useState(false);
  const [addedId, setAddedId] = useState<string>();

  const isExpanded = ({ id }: ListItem): boolean => expanded[id] ?? startsExpanded;
  const expand = ({ id }: ListItem, is: boolean): void => setExpanded({ ...expanded, [id]: is });
  // It then stays open, or it would shut on the key that mends it.
  const faulty = rows.find((row, index) => !isExpanded(row) && problemsUnder(problems, index).length > 0);
  if (faulty) expand(faulty, true);

  const hasLateProblem = problems.some(({ path }) => Number(path[0]) >= CARDS_AT_FIRST);
  const shown = isWhole || hasLateProblem ? rows : rows.slice(0, CARDS_AT_FIRST);
  const ids = shown.map(({ id }) => id);
  const isAnyExpanded = rows.some(isExpanded);

  function add(start: Value): void {
    const row = newRow(start);
    setRows([...rows, row]);
    expand(row, true);
    setAddedId(row.id);
    setIsWhole(true);
  }

  function remove(row: ListItem): void {
    setRows(rows.filter((each) => each !== row));
    group.current?.focus();
  }

  function toggleAll(): void {
    setStartsExpanded(!isAnyExpanded);
    setExpanded({});
  }

  return (
    <Group ref={group} control={control}>
      {rows.length > 0 && (
        <SortableArea
          ids={ids}
          labelOf={(id) => itemLabel(control, ids.indexOf(id))}
          onMove={(from, to) => setRows(arrayMove(rows, from, to))}
        >
          <ul className={styles.cards}>
            {shown.map((row, index) => (
              <Card
                key={row.id}
                {...{ row, index }}
                list={props}
                isNew={row.id === addedId}
                isExpanded={isExpanded(row)}
                onExpand={(is) => expand(row, is)}
                onChange={(edited) => setRows(rows.with(index, { ...row, value: edited }))}
                onRemove={() => remove(row)}
              />
            ))}
          </ul>
        </SortableArea>
      )}
      {shown.length < rows.length && (
        <Button variant="link" onClick={() => setIsWhole(true)}>
          Show all {rows.length} items
        </Button>
      )}
      <GroupFooter note={placeholder}>
        <AddObject type={type.item} label={`Add item to ${control['aria-label']}`} onAdd={add}>
          Add item
        </AddObject>
        {rows.length > 1 && (
          <Button
            size="small"
            variant="quiet"
            icon={isAnyExpanded ? ChevronsDownUp : ChevronsUpDown}
            onClick={toggleAll}
          >
            {isAnyExpanded ? 'Collapse all' : 'Expand all'}
          </Button>
        )}
      </GroupFooter>
    </Group>
  );
}
