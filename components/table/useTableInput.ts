import { type KeyboardEvent, type MouseEvent, type RefObject, useEffect, useEffectEvent } from 'react';
import { flushSync } from 'react-dom';
import { useToasts } from '@/components/feedback/Toasts';
import { type CellPosition, clamped, heightOf, isOneCell } from '@/lib/features/grid/range';
import type { Sheet } from '@/lib/features/transfer/read/sheet';
import { humanise } from '@/lib/values/humanise';
import { cellAfter, isTyping } from './cellKeys';
import { ROW_HEIGHT } from './TableRow';
import { useCellEditing } from './useCellEditing';
import type { Grid } from './useGrid';
import { useRangeActions } from './useRangeActions';
import { cellOf, useRangeDrag } from './useRangeDrag';
import type { RowSelection } from './useSelection';

export interface TableActions {
  grid: Grid;
  selection: RowSelection;
  /** Opens a record and moves the focus to it. */
  onOpen: (index: number) => void;
  onCopyRows: () => void;
  /** Takes what was pasted past the last row. */
  onNewRows: (sheet: Sheet) => void;
}

interface Elements {
  table: RefObject<HTMLTableElement | null>;
  scroller: HTMLElement | null;
  /** Of the active cell. */
  focusedId: string;
}

interface TableInput {
  editing: ReturnType<typeof useCellEditing>;
  onKeyDown(event: KeyboardEvent): void;
  onMouseDown(event: MouseEvent): void;
  onClick(event: MouseEvent): void;
}

/** What the keys, the pointer and the clipboard do in a table. */
export function useTableInput(props: TableActions, { table, scroller, focusedId }: Elements): TableInput {
  const { grid, selection, onOpen } = props;
  const { rows, columns, cells } = grid;
  const { active, range, last } = cells;
  const toasts = useToasts();
  const actions = useRangeActions(grid, props.onNewRows);
  const startDrag = useRangeDrag(scroller, cells, actions.fill);
  const editing = useCellEditing(grid, ({ row, column }) => {
    table.current?.focus({ preventScroll: true });
    moveTo(clamped({ row: active.row + row, column: active.column + column }, last));
  });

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

  return { editing, onKeyDown, onMouseDown, onClick };
}
