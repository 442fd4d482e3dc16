import {
  type CSSProperties,
  type KeyboardEvent,
  type MouseEvent,
  type ReactElement,
  useEffect,
  useEffectEvent,
  useId,
  useRef,
  useState,
} from 'react';
import { flushSync } from 'react-dom';
import { useToasts } from '@/components/feedback/Toasts';
import { useLayout } from '@/components/state/useLayout';
import { preloadDropdown } from '@/components/ui/Dropdown';
import { type CellPosition, clamped, heightOf, isOneCell } from '@/lib/features/grid/range';
import type { Sheet } from '@/lib/features/transfer/read/sheet';
import type { FailedField, Sort } from '@/lib/operations/view';
import { humanise } from '@/lib/values/humanise';
import { cellAfter, isTyping } from './cellKeys';
import styles from './Table.module.css';
import { TableBody } from './TableBody';
import { TableHead } from './TableHead';
import { ROW_HEIGHT } from './TableRow';
import { useCellEditing } from './useCellEditing';
import { useDrawnColumns } from './useDrawnColumns';
import type { Grid } from './useGrid';
import { useRangeActions } from './useRangeActions';
import { cellOf, useRangeDrag } from './useRangeDrag';
import { STATE } from './useRows';
import type { RowSelection } from './useSelection';
import { useWidths } from './useWidths';

interface Props {
  grid: Grid;
  sort: Sort[];
  failures: FailedField[];
  selection: RowSelection;
  /** The row whose record is open. */
  openIndex: number | undefined;
  /** Opens a record and moves the focus to it. */
  onOpen: (index: number) => void;
  onSort: (sort: Sort[]) => void;
  onColumns: (columns: string[]) => void;
  onCopyRows: () => void;
  /** Takes what was pasted past the last row. */
  onNewRows: (sheet: Sheet) => void;
  /** Given where rows can be dragged. */
  onMove?: (from: number, to: number) => void;
}

/** Draws only the cells in view. The focus stays on the table, which points at its active cell. */
export function Table(props: Props): ReactElement {
  const { grid, selection, openIndex, onOpen, onMove } = props;
  const { rows, columns, cells } = grid;
  const { active, range, last } = cells;
  const { collection } = grid.context;
  const toasts = useToasts();
  const [scroller, setScroller] = useState<HTMLElement | null>(null);
  const table = useRef<HTMLTableElement>(null);
  const focusedId = useId();
  const { widthOf, resize } = useWidths(collection, rows);
  const hasStates = rows.state.slots.some((slot) => slot.rows?.[0]?.[STATE]);
  const [leadWidth, widths] = [(onMove ? 64 : 40) + (hasStates ? 84 : 0), columns.map(widthOf)];
  const frozen = Math.min(useLayout(collection.id)[0].frozen ?? 0, columns.length);
  const drawnColumns = useDrawnColumns(scroller, leadWidth, widths, frozen);
  const actions = useRangeActions(grid, props.onNewRows);
  const startDrag = useRangeDrag(scroller, cells, actions.fill);
  const editing = useCellEditing(grid, ({ row, column }) => {
    table.current?.focus({ preventScroll: true });
    moveTo(clamped({ row: active.row + row, column: active.column + column }, last));
  });

  const followRecord = useEffectEvent((row: number) => {
    if (row === active.row) return;
    editing.close();
    cells.select({ ...active, row });
    requestAnimationFrame(() =>
      table.current?.querySelector('[aria-current="true"]')?.scrollIntoView({ block: 'nearest' }),
    );
  });
  useEffect(() => void (openIndex !== undefined && followRecord(openIndex)), [openIndex]);

  // A browser sends this to wherever the text selection is, which need not be where the focus is.
  const onPaste = useEffectEvent((event: ClipboardEvent) => {
    const text = event.clipboardData?.getData('text/plain');
    if (document.activeElement !== table.current || !text) return;
    event.preventDefault();
    actions.paste(text);
  });
  useEffect(() => {
    const listener = (event: ClipboardEvent): void => onPaste(event);
    document.addEventListener('paste', listener);
    return () => document.removeEventListener('paste', listener);
  }, []);

  function moveTo(cell: CellPosition, isStretched = false): void {
    flushSync(() => cells.select(isStretched ? active : cell, cell));
    table.current
      ?.querySelector(`[data-row="${cell.row}"] > [data-column="${cell.column}"]`)
      ?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  function edit(): void {
    if (!editing.start()) onOpen(active.row);
  }

  /** The key goes on to the input that it opens, where it replaces the value. */
  function type(event: KeyboardEvent): void {
    event.stopPropagation();
    const column = columns[active.column];
    if (flushSync(editing.start)) {
      table.current?.querySelector<HTMLInputElement>(':is(input, textarea):focus')?.select();
    } else if (column && grid.isEditable(column)) onOpen(active.row);
    else if (column) toasts.warn(`${humanise(column.name)} cannot be edited here.`);
  }

  function fillDown(): void {
    const top = heightOf(range) === 1 ? Math.max(0, range.top - 1) : range.top;
    actions.fill({ ...range, top, bottom: top }, { ...range, top });
  }

  function actionFor({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): (() => void) | undefined {
    if (altKey) return { Enter: () => document.getElementById(focusedId)?.querySelector('a')?.click() }[key];
    if (ctrlKey || metaKey)
      return {
        a: () => cells.select({ row: 0, column: 0 }, last),
        c: isOneCell(range) && isActiveRowChosen() ? props.onCopyRows : actions.copy,
        x: actions.cut,
        d: fillDown,
        z: () => (shiftKey ? grid.edits.redo() : grid.edits.undo()),
        y: () => grid.edits.redo(),
        enter: () => onOpen(active.row),
      }[key.toLowerCase()];
    return {
      ' ': () => selection.toggle(active.row, shiftKey),
      F2: edit,
      Delete: actions.clear,
      Backspace: actions.clear,
      Escape: isOneCell(range) ? undefined : () => cells.select(active),
    }[key];
  }

  function isActiveRowChosen(): boolean {
    const row = rows.at(active.row);
    return row !== undefined && selection.has(row, active.row);
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.target !== event.currentTarget || rows.count === 0) return;
    const pageRows = Math.max(1, Math.floor((scroller?.clientHeight ?? 0) / ROW_HEIGHT) - 1);
    const isStretched = event.shiftKey && event.key !== 'Tab' && event.key !== 'Enter';
    const cell = cellAfter(event, isStretched ? cells.corner : active, last, pageRows);
    const action = cell ? () => moveTo(cell, isStretched) : actionFor(event);
    if (action) {
      event.preventDefault();
      editing.close();
      action();
    } else if (isTyping(event) && columns.some(grid.isEditable)) type(event);
  }

  function onMouseDown(event: MouseEvent): void {
    const target = event.target as HTMLElement;
    const cell = cellOf(target);
    if (!cell || event.button !== 0 || target.closest('fieldset, a, button')) return;
    // Or the browser would select text.
    event.preventDefault();
    table.current?.focus({ preventScroll: true });
    editing.close();
    const isFill = target.matches('[data-fill]');
    flushSync(() => {
      if (!isFill) cells.select(event.shiftKey ? active : cell, cell);
      startDrag(isFill ? range : undefined);
    });
  }

  function onClick({ target, detail, shiftKey }: MouseEvent): void {
    const element = target as HTMLElement;
    const row = Number(element.closest<HTMLElement>('tbody > [data-row]')?.dataset.row);
    if (Number.isNaN(row) || element.closest('fieldset, a, button')) return;
    if (element instanceof HTMLInputElement) {
      selection.toggle(row, shiftKey);
      editing.close();
      cells.select({ ...active, row });
    } else if (element.closest('[data-opens]') && !shiftKey && detail < 2) onOpen(row);
    else if (cellOf(element) && detail === 2) edit();
  }

  const edges = widths
    .slice(0, frozen + 1)
    .map((_, index) => widths.slice(0, index).reduce((sum, width) => sum + width, leadWidth));
  const style = {
    '--columns': [leadWidth, ...widths].map((width) => `${width}px`).join(' '),
    ...Object.fromEntries(edges.slice(0, frozen).map((edge, index) => [`--edge-${index}`, `${edge}px`])),
  };

  return (
    <div
      ref={setScroller}
      className={styles.scroller}
      style={{ scrollPaddingLeft: edges[frozen] }}
      data-empty={rows.count === 0 || undefined}
      onScroll={({ currentTarget }) =>
        Object.assign(rows.window.scroll, { top: currentTarget.scrollTop, left: currentTarget.scrollLeft })
      }
    >
      <table
        ref={table}
        className={styles.table}
        style={style as CSSProperties}
        // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA builds a grid on a table
        role="grid"
        tabIndex={0}
        aria-label={collection.name}
        aria-multiselectable
        aria-rowcount={rows.state.hasMore ? -1 : rows.count + 1}
        aria-colcount={columns.length + 1}
        aria-activedescendant={rows.count > 0 && columns.length > 0 ? focusedId : undefined}
        // So that it is there for the first letter typed on a choice.
        onFocus={preloadDropdown}
        {...{ onKeyDown, onMouseDown, onClick }}
      >
        <TableHead {...props} {...{ columns, widthOf, hasStates, frozen }} onResize={resize} />
        <TableBody {...props} {...{ scroller, drawnColumns, frozen, focusedId, editing }} />
      </table>
    </div>
  );
}
