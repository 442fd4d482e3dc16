import { arrayMove } from '@dnd-kit/sortable';
import { type ReactElement, useState } from 'react';
import { SortableArea } from '@/components/ui/SortableArea';
import type { Field } from '@/lib/model/types';
import type { FailedField, Sort } from '@/lib/operations/view';
import { humanise } from '@/lib/values/humanise';
import { frozenStyle } from './frozenStyle';
import { HeaderCell } from './HeaderCell';
import styles from './Table.module.css';
import type { RowSelection } from './useSelection';

interface Props {
  columns: Field[];
  widthOf: (field: Field) => number;
  hasStates: boolean;
  frozen: number;
  sort: Sort[];
  failures: FailedField[];
  selection: RowSelection;
  onSort: (sort: Sort[]) => void;
  onResize: (field: string, width: number, isFinal: boolean) => void;
  onColumns: (columns: string[]) => void;
}

export function TableHead({
  columns,
  widthOf,
  hasStates,
  frozen,
  sort,
  failures,
  selection,
  onSort,
  onResize,
  onColumns,
}: Props): ReactElement {
  const names = columns.map(({ name }) => name);
  const [focused, setFocused] = useState('');
  const tabStop = names.includes(focused) ? focused : names[0];
  const hasSelection = selection.rows.length > 0;
  return (
    <thead>
      <SortableArea
        ids={names}
        direction="horizontal"
        labelOf={humanise}
        onMove={(from, to) => onColumns(arrayMove(names, from, to))}
      >
        <tr aria-rowindex={1}>
          <th scope="col" className={styles.lead}>
            <label>
              <input
                type="checkbox"
                checked={hasSelection}
                onChange={hasSelection ? selection.clear : selection.selectLoaded}
              />
              <span className="visually-hidden">
                {hasSelection ? 'Clear the selection' : 'Select the loaded rows'}
              </span>
            </label>
            {hasStates && 'State'}
          </th>
          {columns.map((field, index) => (
            <HeaderCell
              key={field.name}
              field={field}
              isTabStop={field.name === tabStop}
              onFocus={() => setFocused(field.name)}
              place={frozenStyle(index, frozen)}
              width={widthOf(field)}
              direction={sort.find((term) => term.field === field.name)?.direction}
              failure={failures.find((failure) => failure.field === field.name)?.message}
              onSort={(isAdded) => onSort(cycled(sort, field.name, isAdded))}
              onResize={(width, isFinal) => onResize(field.name, width, isFinal)}
            />
          ))}
        </tr>
      </SortableArea>
    </thead>
  );
}

/** Ascending, then descending, then unsorted. Unless `isAdded`, the field replaces the others. */
function cycled(sort: Sort[], field: string, isAdded: boolean): Sort[] {
  const others = isAdded ? sort.filter((term) => term.field !== field) : [];
  const current = sort.find((term) => term.field === field)?.direction;
  return current === 'descending'
    ? others
    : [...others, { field, direction: current ? 'descending' : 'ascending' }];
}
