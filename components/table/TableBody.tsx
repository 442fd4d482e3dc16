import { useVirtualizer } from '@tanstack/react-virtual';
import { type ReactElement, useEffect, useLayoutEffect, useRef } from 'react';
import { SortableArea } from '@/components/ui/SortableArea';
import { MAX_HELD_ROWS } from '@/lib/features/table/rowWindow';
import type { Field } from '@/lib/model/types';
import type { CellPosition } from './cellKeys';
import { MovableRow, ROW_HEIGHT, TableRow } from './TableRow';
import type { CellEditing } from './useCellEditing';
import type { Rows } from './useRows';
import type { RowSelection } from './useSelection';
import { withIndex } from './withIndex';

interface Props {
  scroller: HTMLElement | null;
  rows: Rows;
  columns: Field[];
  drawnColumns: number[];
  selection: RowSelection;
  focus: CellPosition;
  focusedId: string;
  editing: CellEditing;
  openIndex: number | undefined;
  onMove?: (from: number, to: number) => void;
}

/** Draws the rows in view. It is all that scrolling down draws again. */
export function TableBody(props: Props): ReactElement {
  const { scroller, rows, columns, drawnColumns, selection, focus, focusedId, editing, onMove } = props;
  const body = useRef<HTMLTableSectionElement>(null);
  const list = useVirtualizer({
    count: rows.count,
    getScrollElement: () => scroller,
    estimateSize: () => ROW_HEIGHT,
    initialOffset: rows.window.scroll.top,
    overscan: 6,
  });
  const near = list.getVirtualIndexes();
  // The focused row stays, so that scrolling away drops neither the focus nor an edit.
  const indexes = withIndex(near, rows.count > 0 ? focus.row : undefined);
  const { startIndex = 0, endIndex = 0 } = list.range ?? {};

  useEffect(() => void rows.show(startIndex, endIndex));
  useLayoutEffect(() => void scroller?.scrollTo(rows.window.scroll), [scroller, rows.window]);

  // The table is one stop for Tab. Shift+Enter follows a cell's link.
  useEffect(() => {
    for (const link of body.current?.querySelectorAll('a:not([tabindex])') ?? [])
      link.setAttribute('tabindex', '-1');
  });

  const RowComponent = onMove ? MovableRow : TableRow;
  const drawn = indexes.map((index) => {
    const isFocused = index === focus.row;
    const row = (isFocused && editing.row) || rows.at(index);
    return (
      <RowComponent
        key={index}
        isApart={!near.includes(index)}
        {...{ index, row, columns, drawnColumns, focusedId }}
        isSelected={row !== undefined && selection.has(row, index)}
        isOpen={index === props.openIndex}
        focusedColumn={isFocused ? focus.column : undefined}
        editor={isFocused && editing.editor}
      />
    );
  });

  return (
    <tbody ref={body} style={{ paddingTop: (near[0] ?? 0) * ROW_HEIGHT, height: rows.count * ROW_HEIGHT }}>
      {onMove ? (
        <SortableArea
          ids={Array.from({ length: Math.min(rows.count, MAX_HELD_ROWS / 2) }, (_, index) => String(index))}
          labelOf={(id) => `row ${Number(id) + 1}`}
          onMove={onMove}
        >
          {drawn}
        </SortableArea>
      ) : (
        drawn
      )}
    </tbody>
  );
}
