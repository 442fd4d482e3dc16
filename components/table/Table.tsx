import {
  type CSSProperties,
  type KeyboardEvent,
  type MouseEvent,
  type ReactElement,
  useEffect,
  useId,
  useRef,
  useState,
} from 'react';
import { flushSync } from 'react-dom';
import { useCopyCell } from '@/components/transfer/useCopyCell';
import type { Collection, Field } from '@/lib/model/types';
import type { Variant } from '@/lib/operations/address';
import type { FailedField, Sort } from '@/lib/operations/view';
import { own } from '@/lib/values/json';
import { textOf } from '@/lib/values/textOf';
import { type CellPosition, cellAfter, clamped } from './cellKeys';
import styles from './Table.module.css';
import { TableBody } from './TableBody';
import { TableHead } from './TableHead';
import { ROW_HEIGHT } from './TableRow';
import { useCellEditing } from './useCellEditing';
import { useDrawnColumns } from './useDrawnColumns';
import type { Rows } from './useRows';
import { STATE } from './useRows';
import type { RowSelection } from './useSelection';
import { useWidths } from './useWidths';

interface Props {
  collection: Collection;
  rows: Rows;
  columns: Field[];
  sort: Sort[];
  failures: FailedField[];
  selection: RowSelection;
  /** What the rows were read under. */
  variant: Variant;
  /** The row whose record is open. */
  openIndex: number | undefined;
  onOpen: (index: number) => void;
  /** Opens a record and moves the focus to it. */
  onEnter: (index: number) => void;
  onSort: (sort: Sort[]) => void;
  onColumns: (columns: string[]) => void;
  onCopyRows: () => void;
  /** Given where rows can be dragged. */
  onMove?: (from: number, to: number) => void;
}

/** Draws only the cells in view. The focus stays on the table, which points at its current cell. */
export function Table(props: Props): ReactElement {
  const { collection, rows, columns, selection, openIndex, onOpen, onMove } = props;
  const copyCell = useCopyCell();
  const [scroller, setScroller] = useState<HTMLElement | null>(null);
  const table = useRef<HTMLTableElement>(null);
  const focusedId = useId();
  const { widthOf, resize } = useWidths(collection, rows);
  const hasStates = rows.state.slots.some((slot) => slot.rows?.[0]?.[STATE]);
  const [leadWidth, widths] = [(onMove ? 64 : 40) + (hasStates ? 84 : 0), columns.map(widthOf)];
  const drawnColumns = useDrawnColumns(scroller, leadWidth, widths);
  const editing = useCellEditing(collection, rows, props.variant, () => table.current?.focus());

  const last = { row: rows.count - 1, column: columns.length - 1 };
  const [wanted, setWanted] = useState<CellPosition>({
    row: Math.ceil(rows.window.scroll.top / ROW_HEIGHT),
    column: 0,
  });
  const focus = clamped(wanted, last);

  useEffect(() => {
    if (openIndex === undefined) return;
    setWanted((cell) => ({ ...cell, row: openIndex }));
    requestAnimationFrame(() =>
      table.current?.querySelector('[aria-current="true"]')?.scrollIntoView({ block: 'nearest' }),
    );
  }, [openIndex]);

  function edit(cell: CellPosition): void {
    const [row, column] = [rows.at(cell.row), columns[cell.column]];
    if (row && column && !editing.start(row, column)) onOpen(cell.row);
  }

  function copy(): void {
    const column = columns[focus.column];
    if (column) copyCell(textOf(own(rows.at(focus.row), column.name), column.type));
  }

  function actionFor({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): (() => void) | undefined {
    if (ctrlKey || metaKey)
      return { c: selection.rows.length > 0 ? props.onCopyRows : copy, a: selection.selectLoaded }[key];
    if (altKey) return undefined;
    if (key === 'Enter' && shiftKey)
      return () => document.getElementById(focusedId)?.querySelector('a')?.click();
    if (key === 'Enter') return () => props.onEnter(focus.row);
    if (key === ' ') return () => selection.toggle(focus.row, shiftKey);
    return key === 'e' || key === 'F2' ? () => edit(focus) : undefined;
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.target !== event.currentTarget || editing.editor) return;
    const rowsInView = Math.floor((scroller?.clientHeight ?? 0) / ROW_HEIGHT) - 1;
    const cell = cellAfter(event, focus, last, Math.max(1, rowsInView));
    const action = cell ? () => moveTo(cell) : actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  }

  function moveTo(cell: CellPosition): void {
    flushSync(() => setWanted(cell));
    document.getElementById(focusedId)?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  function onClick(event: MouseEvent): void {
    const target = event.target as HTMLElement;
    const row = Number(target.closest<HTMLElement>('tbody > [data-row]')?.dataset.row);
    const column = Number(target.closest<HTMLElement>('[data-column]')?.dataset.column);
    if (Number.isNaN(row) || editing.editor || target.closest('a, button')) return;
    if (target instanceof HTMLInputElement) selection.toggle(row, event.shiftKey);
    if (Number.isNaN(column)) return;
    setWanted({ row, column });
    if (event.detail === 2) edit({ row, column });
    else onOpen(row);
  }

  const template = [leadWidth, ...widths].map((width) => `${width}px`).join(' ');

  return (
    <div
      ref={setScroller}
      className={styles.scroller}
      data-empty={rows.count === 0 || undefined}
      onScroll={({ currentTarget }) =>
        Object.assign(rows.window.scroll, { top: currentTarget.scrollTop, left: currentTarget.scrollLeft })
      }
    >
      <table
        ref={table}
        className={styles.table}
        style={{ '--columns': template } as CSSProperties}
        // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA builds a grid on a table
        role="grid"
        tabIndex={0}
        aria-label={collection.name}
        aria-multiselectable
        aria-rowcount={rows.state.hasMore ? -1 : rows.count + 1}
        aria-colcount={columns.length + 1}
        aria-activedescendant={rows.count > 0 && columns.length > 0 ? focusedId : undefined}
        onKeyDown={onKeyDown}
        onClick={onClick}
      >
        <TableHead {...props} {...{ widthOf, hasStates }} onResize={resize} />
        <TableBody {...props} {...{ scroller, drawnColumns, focus, focusedId, editing }} />
      </table>
    </div>
  );
}
