import { type CSSProperties, memo, type ReactElement, type ReactNode } from 'react';
import { StateBadge } from '@/components/editing/StateBadge';
import { alignOf, ValueCell } from '@/components/fields/ValueCell';
import { SortableHandle, type SortableItem, useSortableItem } from '@/components/ui/SortableItem';
import type { StagedCell } from '@/lib/features/grid/stagedRow';
import type { Field } from '@/lib/model/types';
import type { PublicationState } from '@/lib/operations/publicationState';
import type { Row } from '@/lib/operations/rows';
import { own } from '@/lib/values/json';
import { textOf } from '@/lib/values/textOf';
import { frozenStyle } from './frozenStyle';
import styles from './Table.module.css';
import { STATE } from './useRows';
import { withIndexes } from './withIndexes';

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
  frozen: number;
  /** A click on its text opens the record. */
  labelColumn: number;
  staged: Record<string, StagedCell> | undefined;
  /** Its record's form has a draft. */
  hasDraft: boolean;
  /** The selected cells, if any are in this row. */
  rangeLeft: number | undefined;
  rangeRight: number | undefined;
  hasFillHandle: boolean;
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
  const drawn = withIndexes(props.drawnColumns, [focusedColumn, props.rangeLeft, props.rangeRight]);
  const { rangeLeft = Infinity, rangeRight = -1 } = props;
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
        {(props.hasDraft || props.staged) && (
          <span
            className={styles.mark}
            role="img"
            aria-label={props.staged ? 'Has unsaved changes' : 'Has a draft'}
            title={props.staged ? 'Has unsaved changes' : 'Has a draft'}
          />
        )}
        {sortable && <SortableHandle label={`row ${index + 1}`} {...sortable.handle} />}
        {row?.[STATE] && <StateBadge state={row[STATE] as PublicationState} />}
      </td>
      {drawn.map((column, place) => {
        const field = columns[column];
        if (!field) return null;
        const { name, type } = field;
        const isFocused = column === focusedColumn;
        const cell = own(props.staged, name);
        const value = cell ? cell.value : own(row, name);
        const gap = (drawn[place - 1] ?? -1) === column - 1 ? undefined : { gridColumn: column + 2 };
        const hasHandle = props.hasFillHandle && column === rangeRight;
        const content =
          row && value === undefined ? (
            <span className={styles.failed}>unavailable</span>
          ) : cell?.problem && value !== null ? (
            textOf(value, type)
          ) : (
            <ValueCell type={type} value={value} />
          );
        return (
          // biome-ignore lint/a11y/useAriaPropsSupportedByRole: in a grid, a td is a gridcell
          <td
            key={name}
            id={isFocused ? focusedId : undefined}
            style={frozenStyle(column, props.frozen) ?? gap}
            title={cell && (cell.problem ?? cell.failure ?? `Was: ${textOf(cell.before, type) || 'empty'}`)}
            aria-colindex={column + 2}
            aria-selected={(column >= rangeLeft && column <= rangeRight) || undefined}
            aria-invalid={cell?.problem || cell?.failure ? true : undefined}
            data-column={column}
            data-align={alignOf(type)}
            data-staged={cell && ''}
          >
            {(isFocused && editor) ||
              (column === props.labelColumn ? (
                <span className={styles.label} data-opens>
                  {content}
                </span>
              ) : (
                content
              ))}
            {hasHandle && <span className={styles.fill} data-fill />}
          </td>
        );
      })}
    </tr>
  );
});

export function MovableRow(props: RowProps): ReactElement {
  return <TableRow {...props} sortable={useSortableItem(String(props.index))} />;
}
