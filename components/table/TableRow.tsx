import { type CSSProperties, memo, type ReactElement, type ReactNode } from 'react';
import { StateBadge } from '@/components/editing/StateBadge';
import { alignOf, ValueCell } from '@/components/fields/ValueCell';
import { SortableHandle, type SortableItem, useSortableItem } from '@/components/ui/SortableItem';
import type { Field } from '@/lib/model/types';
import type { PublicationState } from '@/lib/operations/publicationState';
import type { Row } from '@/lib/operations/rows';
import { own } from '@/lib/values/json';
import styles from './Table.module.css';
import { STATE } from './useRows';
import { withIndex } from './withIndex';

export const ROW_HEIGHT = 34;

export interface RowProps {
  index: number;
  /** Set where it does not follow on from the other rows. Placing every row would slow the scrolling. */
  isApart: boolean;
  /** Undefined while it is being read again. */
  row: Row | undefined;
  columns: Field[];
  /** Indexes into `columns`, in order. The focused cell is drawn as well. */
  drawnColumns: number[];
  isSelected: boolean;
  isOpen: boolean;
  /** The column of the focused cell, and its id, if that is in this row. */
  focusedColumn: number | undefined;
  focusedId: string;
  /** Replaces the focused cell's content. */
  editor: ReactNode;
  sortable?: SortableItem;
}

/** It has no handlers, so that it is redrawn only when it changes: the table's body hears its clicks. */
export const TableRow = memo(function TableRow(props: RowProps): ReactElement {
  const { index, row, columns, isSelected, isOpen, focusedColumn, focusedId, editor, sortable } = props;
  const place: CSSProperties = props.isApart ? { position: 'absolute', top: index * ROW_HEIGHT } : {};
  const drawn = withIndex(props.drawnColumns, focusedColumn);
  return (
    <tr
      ref={sortable?.ref}
      style={{ ...place, ...sortable?.style }}
      data-row={index}
      data-editing={editor ? '' : undefined}
      data-dragging={sortable?.isDragging || undefined}
      aria-rowindex={index + 2}
      aria-selected={isSelected}
      aria-current={isOpen}
      aria-busy={!row}
    >
      <td className={styles.lead}>
        <label>
          <input
            type="checkbox"
            tabIndex={-1}
            aria-label={`Select row ${index + 1}`}
            checked={isSelected}
            readOnly
          />
        </label>
        {sortable && <SortableHandle label={`row ${index + 1}`} {...sortable.handle} />}
        {row?.[STATE] && <StateBadge state={row[STATE] as PublicationState} />}
      </td>
      {drawn.map((column, place) => {
        const field = columns[column];
        if (!field) return null;
        const { name, type } = field;
        const isFocused = column === focusedColumn;
        const value = own(row, name);
        return (
          <td
            key={name}
            id={isFocused ? focusedId : undefined}
            style={(drawn[place - 1] ?? -1) === column - 1 ? undefined : { gridColumn: column + 2 }}
            aria-colindex={column + 2}
            data-column={column}
            data-align={alignOf(type)}
          >
            {(isFocused && editor) ||
              (row && value === undefined ? (
                <span className={styles.failed}>unavailable</span>
              ) : (
                <ValueCell type={type} value={value} />
              ))}
          </td>
        );
      })}
    </tr>
  );
});

export function MovableRow(props: RowProps): ReactElement {
  return <TableRow {...props} sortable={useSortableItem(String(props.index))} />;
}
